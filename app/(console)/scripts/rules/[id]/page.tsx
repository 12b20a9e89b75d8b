import { Table2 } from 'lucide-react';
import { notFound } from 'next/navigation';
import type { SearchParams } from 'nuqs/server';
import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import { RuleForm } from '@/components/scripts/rule-form';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Page, PageHeader } from '@/components/ui/page';
import { can } from '@/lib/auth/actor';
import { listRules } from '@/lib/scripts/library/rules';
import type { RuleInput } from '@/lib/scripts/library/schema';
import { loadCatalog } from '@/lib/targets/catalog';
import { tableHref } from '@/lib/targets/table-names';

export const metadata = { title: 'Business rule' };

const BLANK = {
  name: '',
  when: 'before',
  onInsert: true,
  onUpdate: true,
  order: 100,
  condition: '',
  script: '',
  active: true,
} as const;

interface RulePageProps {
  params: Promise<{ id: string }>;
  searchParams: Promise<SearchParams>;
}

export default async function RulePage({ params, searchParams }: RulePageProps): Promise<ReactNode> {
  const [{ id }, query] = await Promise.all([params, searchParams]);
  const actor = await requireActor(id === 'new' ? 'manage' : 'read');
  const catalog = await loadCatalog();
  const tables = Object.keys(catalog).filter((name) => catalog[name].registrationId !== null);
  const from = tables.find((name) => name === query.table);
  const listHref = from ? `${tableHref(from)}/rules` : '/scripts/rules';

  let rule: RuleInput = { ...BLANK, table: from ?? tables[0] };
  if (id !== 'new') {
    const saved = (await listRules(catalog)).find((each) => String(each.id) === id) ?? notFound();
    const { savedAt, savedBy, targetTableId, ...fields } = saved;
    rule = fields;
  }
  return (
    <Page narrow>
      <PageHeader
        title={rule.name || 'New business rule'}
        breadcrumbs={[{ label: from ? `Business rules of ${from}` : 'Business rules', href: listHref }]}
      />
      {tables.length > 0 ? (
        <RuleForm rule={rule} tables={tables} listHref={listHref} readOnly={!can(actor, 'manage')} />
      ) : (
        <EmptyState
          icon={<Table2 />}
          title="A rule needs a table"
          actions={<LinkButton href="/tables">Open Tables</LinkButton>}
        >
          Register or make a table first.
        </EmptyState>
      )}
    </Page>
  );
}
