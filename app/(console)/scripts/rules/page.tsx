import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import { LibraryPage } from '@/components/scripts/library-page';
import { NewRule, RulesTable } from '@/components/scripts/rules-table';
import { can } from '@/lib/auth/actor';
import { listRules } from '@/lib/scripts/library/rules';
import { loadCatalog } from '@/lib/targets/catalog';

export const metadata = { title: 'Business rules' };

export default async function RulesPage(): Promise<ReactNode> {
  const actor = await requireActor('read');
  return (
    <LibraryPage tab="/scripts/rules" actions={can(actor, 'manage') && <NewRule />}>
      <RulesTable rules={await listRules(await loadCatalog())} />
    </LibraryPage>
  );
}
