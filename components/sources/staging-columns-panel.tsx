import type { ReactNode } from 'react';
import { SimpleTable } from '@/components/data-table/simple-table';
import { Panel } from '@/components/ui/panel';
import type { StagingColumn } from '@/lib/staging/types';

export function StagingColumnsPanel({ columns }: { columns: StagingColumn[] }): ReactNode {
  return (
    <Panel flush title="Staging columns" description="A file with a new header adds a column.">
      <SimpleTable
        label="Staging columns"
        rows={columns}
        rowId={(column) => column.name}
        columns={[
          { id: 'label', header: 'Header', cell: (column) => column.label },
          { id: 'name', header: 'Name in maps and scripts', mono: true, cell: (column) => column.name },
        ]}
        empty={<p className="p-3 text-muted">The first file that loads brings the columns.</p>}
      />
    </Panel>
  );
}
