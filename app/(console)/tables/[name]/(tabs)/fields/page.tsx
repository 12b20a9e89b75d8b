import type { ReactNode } from 'react';
import { AddFieldDialog } from '@/components/tables/design/add-field-dialog';
import { FieldsTable } from '@/components/tables/fields-table';
import { tableOptions } from '@/components/tables/wording';
import { Panel } from '@/components/ui/panel';
import { openTable, type TablePageProps } from '../../open-table';

export default async function FieldsPage({ params }: TablePageProps): Promise<ReactNode> {
  const { catalog, table, canChange } = await openTable(params);
  const tables = tableOptions(catalog);
  return (
    <Panel
      flush
      title="Fields"
      description="Read from PostgreSQL each time, so a column added there appears here."
      actions={canChange && <AddFieldDialog table={table.name} tables={tables} />}
    >
      <FieldsTable {...{ table, tables, canChange }} />
    </Panel>
  );
}
