import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { NewRule, RulesTable } from '@/components/scripts/rules-table';
import { Panel } from '@/components/ui/panel';
import { listRules } from '@/lib/scripts/library/rules';
import { openTable, type TablePageProps } from '../../open-table';

export default async function TableRulesPage({ params }: TablePageProps): Promise<ReactNode> {
  const { table, canChange } = await openTable(params);
  if (table.registrationId === null) notFound();
  return (
    <Panel
      flush
      title="Business rules"
      description="Scripts that run when an import saves one of this table’s records."
      actions={canChange && <NewRule table={table.name} />}
    >
      <RulesTable rules={await listRules({ [table.name]: table })} table={table.name} />
    </Panel>
  );
}
