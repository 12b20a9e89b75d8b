import type { SearchParams } from 'nuqs/server';
import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import { AuditTable } from '@/components/audit/audit-table';
import { readTableParams } from '@/components/data-table/table-params';
import { Page, PageHeader } from '@/components/ui/page';
import { listAudit, listAuditActions } from '@/lib/audit/list-audit';

export const metadata = { title: 'Audit log' };

export default async function AuditPage({ searchParams }: { searchParams: Promise<SearchParams> }): Promise<ReactNode> {
  await requireActor('read');
  const params = await searchParams;
  const { q, offset, limit } = await readTableParams(params);
  const actions = await listAuditActions();
  const found = await listAudit({
    search: q,
    action: actions.find((action) => action === params.action),
    offset,
    limit,
  });
  return (
    <Page>
      <PageHeader title="Audit log" description="Who changed, ran or approved what, newest first." />
      <AuditTable {...found} actions={actions} />
    </Page>
  );
}
