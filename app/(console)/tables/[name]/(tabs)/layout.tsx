import type { ReactNode } from 'react';
import { RegisterButton } from '@/components/tables/register-dialog';
import { TableSettings } from '@/components/tables/table-settings';
import { TableTabs } from '@/components/tables/table-tabs';
import { Code } from '@/components/ui/code';
import { Notice } from '@/components/ui/notice';
import { Page, PageHeader } from '@/components/ui/page';
import { openTable, type TablePageProps } from '../open-table';

type LayoutProps = Pick<TablePageProps, 'params'> & { children: ReactNode };

export async function generateMetadata({ params }: LayoutProps): Promise<{ title: string }> {
  // Next.js decodes the parameters for metadata, but not for pages.
  const encoded = params.then(({ name }) => ({ name: encodeURIComponent(name) }));
  return { title: (await openTable(encoded)).table.label };
}

export default async function TableLayout({ params, children }: LayoutProps): Promise<ReactNode> {
  const { table, isAdmin, canChange } = await openTable(params);
  const registered = table.registrationId !== null;
  return (
    <Page>
      <PageHeader
        title={table.label}
        badge={<Code>{table.name}</Code>}
        breadcrumbs={[{ label: 'Tables', href: '/tables' }]}
        actions={canChange && <TableSettings table={table} />}
      />
      {!registered && (
        <Notice actions={isAdmin && <RegisterButton table={table.name} />}>
          A registered table refers to this one, so maps can look records up in it. Register it to load or edit it.
        </Notice>
      )}
      <TableTabs table={table.name} registered={registered} />
      {children}
    </Page>
  );
}
