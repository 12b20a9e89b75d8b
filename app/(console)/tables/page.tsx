import { Plus, Table2 } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import { SimpleTable } from '@/components/data-table/simple-table';
import { LoadDemoButton } from '@/components/tables/load-demo-button';
import { RegisterDialog } from '@/components/tables/register-dialog';
import { UnregisterButton } from '@/components/tables/unregister-button';
import { recordCountText } from '@/components/tables/wording';
import { Badge } from '@/components/ui/badge';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Notice } from '@/components/ui/notice';
import { Page, PageHeader } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';
import { can } from '@/lib/auth/actor';
import { findDemo } from '@/lib/demo/find-demo';
import { listDatabaseTables } from '@/lib/targets/database-tables';
import { listTables } from '@/lib/targets/list-tables';
import { tableHref } from '@/lib/targets/table-names';

export const metadata = { title: 'Tables' };

export default async function TablesPage(): Promise<ReactNode> {
  const isAdmin = can(await requireActor('read'), 'manage');
  const [{ tables, unusable }, inDatabase, demo] = await Promise.all([
    listTables(),
    isAdmin ? listDatabaseTables() : [],
    findDemo(),
  ]);
  return (
    <Page>
      <PageHeader
        title="Tables"
        description="The PostgreSQL tables that maps load into. Rowgate reaches only these."
        actions={
          isAdmin && (
            <>
              <RegisterDialog tables={inDatabase.filter((table) => !table.registered && !table.partition)} />
              <LinkButton href="/tables/new" variant="primary">
                <Plus /> New table
              </LinkButton>
            </>
          )
        }
      />
      {unusable.map(({ name, reason }) => (
        <Notice key={name} tone="warning" actions={isAdmin && <UnregisterButton table={name} />}>
          {reason}
        </Notice>
      ))}
      <Panel flush>
        <SimpleTable
          label="Tables"
          rows={tables}
          rowId={(table) => table.name}
          rowHref={(table) => tableHref(table.name)}
          columns={[
            { id: 'label', header: 'Table', cell: (table) => table.label },
            { id: 'name', header: 'Name', mono: true, cell: (table) => table.name },
            {
              id: 'access',
              header: 'Access',
              cell: (table) =>
                table.registered ? <Badge tone="success">Registered</Badge> : <Badge>Referred to</Badge>,
            },
            {
              id: 'records',
              header: 'Records',
              align: 'right',
              cell: ({ records }) => records && recordCountText(records),
            },
            { id: 'fields', header: 'Fields', align: 'right', cell: (table) => table.fields },
            { id: 'maps', header: 'Maps', align: 'right', cell: (table) => table.maps },
          ]}
          empty={
            <EmptyState icon={<Table2 />} title="No tables yet" actions={isAdmin && <LoadDemoButton />}>
              {isAdmin
                ? 'Register a table that is already in the database, or make a new one. To look around first, load the demo.'
                : 'An admin can register a table that is already in the database, or make a new one.'}
            </EmptyState>
          }
        />
      </Panel>
      {demo.importSetId !== undefined && (
        <p className="text-muted">
          Some of these belong to the demo.{' '}
          <Link href="/demo" className="link">
            Try its three maps
          </Link>
        </p>
      )}
    </Page>
  );
}
