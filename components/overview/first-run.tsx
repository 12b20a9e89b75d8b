import type { ReactNode } from 'react';
import { LinkButton } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { Page, PageHeader } from '@/components/ui/page';
import { HowItWorks } from './how-it-works';

export function FirstRun({ canManage }: { canManage: boolean }): ReactNode {
  return (
    <Page narrow>
      <div className="pt-[6vh]">
        <PageHeader
          title="Bring in your first file"
          description="You see what every row will do before anything is written."
        />
      </div>
      {canManage ? (
        <LinkButton href="/sources" variant="primary" className="self-start">
          Load a file
        </LinkButton>
      ) : (
        <Notice tone="neutral">Nothing has been loaded yet. Once an admin loads a file, its runs appear here.</Notice>
      )}
      <HowItWorks />
    </Page>
  );
}
