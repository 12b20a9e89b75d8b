import type { ReactNode } from 'react';
import { FileDrop } from '@/components/sources/file-drop';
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
        <FileDrop large />
      ) : (
        <Notice tone="neutral">Nothing has been loaded yet. Once an admin loads a file, its runs appear here.</Notice>
      )}
      <HowItWorks />
    </Page>
  );
}
