import type { ReactNode } from 'react';
import { FileDrop } from '@/components/sources/file-drop';
import { LoadDemoButton } from '@/components/tables/load-demo-button';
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
        <>
          <FileDrop large />
          <div className="flex flex-wrap items-center gap-x-6 gap-y-3 rounded-lg border bg-subtle p-4">
            <div className="flex-1 basis-64">
              <p className="font-medium">No file at hand?</p>
              <p className="text-muted">
                The demo makes three small tables and an HR feed, with maps that show why keys matter.
              </p>
            </div>
            <LoadDemoButton />
          </div>
        </>
      ) : (
        <Notice tone="neutral">Nothing has been loaded yet. Once an admin loads a file, its runs appear here.</Notice>
      )}
      <HowItWorks />
    </Page>
  );
}
