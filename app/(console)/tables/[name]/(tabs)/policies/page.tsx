import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { PoliciesPanel } from '@/components/tables/policies/policies-panel';
import { findRegisteredTable } from '@/lib/targets/find-table';
import { listPolicies } from '@/lib/targets/policies/list-policies';
import { conditionFields } from '@/lib/targets/query/condition-fields';
import { openTable, type TablePageProps } from '../../open-table';

export default async function PoliciesPage({ params }: TablePageProps): Promise<ReactNode> {
  const { catalog, table, canChange } = await openTable(params);
  if (table.registrationId === null) notFound();
  const policies = await listPolicies(findRegisteredTable(catalog, table.name), catalog);
  return <PoliciesPanel {...{ table, policies, canChange }} fields={conditionFields(table, catalog)} />;
}
