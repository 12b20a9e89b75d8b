import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { SimpleTable } from '@/components/data-table/simple-table';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { formatNumber } from '@/components/ui/format';
import { Page, PageHeader } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';
import { Time } from '@/components/ui/time';
import type { ImportSet } from '@/db/schema/staging';
import { importSetNumber } from '@/lib/staging/types';

export function ChooseImportSet({ sets }: { sets: ImportSet[] }): ReactNode {
  const load = <LinkButton href="/sources">Load a file</LinkButton>;
  return (
    <Page narrow>
      <PageHeader
        title="New map"
        breadcrumbs={[{ label: 'Transform maps', href: '/maps' }]}
        description="Which rows is it for? The map will serve every later load of the same data source."
      />
      <Panel flush title="Recent import sets" actions={sets.length > 0 && load}>
        <SimpleTable
          label="Recent import sets"
          rows={sets}
          rowId={({ id }) => id}
          rowHref={({ id }) => `/maps/new?importSet=${id}`}
          columns={[
            { id: 'number', header: 'Import set', cell: ({ id }) => importSetNumber(id) },
            { id: 'file', header: 'File', cell: ({ fileName }) => fileName },
            { id: 'rows', header: 'Rows', align: 'right', cell: ({ rowCount }) => formatNumber(rowCount) },
            { id: 'loaded', header: 'Loaded', cell: ({ loadedAt }) => <Time value={loadedAt} /> },
          ]}
          empty={
            <EmptyState icon={<FileUp />} title="Nothing is loaded yet" actions={load}>
              A map is proposed from a file’s columns and values, so load one first.
            </EmptyState>
          }
        />
      </Panel>
    </Page>
  );
}
