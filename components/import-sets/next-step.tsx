import { ArrowRightLeft, Table2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { WorkerSyncLink } from '@/components/templates/worker-sync-link';
import { LinkButton } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { listDatabaseTables } from '@/lib/targets/database-tables';

/** For a set whose staging table has no map yet. */
export async function NextStep({ importSetId }: { importSetId: number }): Promise<ReactNode> {
  const hasTables = (await listDatabaseTables()).some(({ obstacle }) => !obstacle);
  return (
    <Notice
      tone="accent"
      title="Next, say where these rows go"
      actions={
        <>
          <WorkerSyncLink importSetId={importSetId} />
          <LinkButton href={`/tables/new?importSet=${importSetId}`} variant={hasTables ? 'secondary' : 'primary'}>
            <Table2 />
            Make a table from these columns
          </LinkButton>
          <LinkButton href={`/maps/new?importSet=${importSetId}`} variant={hasTables ? 'primary' : 'secondary'}>
            <ArrowRightLeft />
            Map to a table
          </LinkButton>
        </>
      }
    >
      They are only staged. No table changes until you run a map.
    </Notice>
  );
}
