import { Braces, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import { SimpleTable } from '@/components/data-table/simple-table';
import { DESCRIPTION_COLUMN, NAME_COLUMN, SAVED_COLUMN, STATUS_COLUMN } from '@/components/scripts/library-columns';
import { LibraryPage } from '@/components/scripts/library-page';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { can } from '@/lib/auth/actor';
import { listIncludes, type ScriptInclude } from '@/lib/scripts/library/includes';

export const metadata = { title: 'Script includes' };

export default async function IncludesPage(): Promise<ReactNode> {
  const actor = await requireActor('read');
  const add = (
    <LinkButton href="/scripts/includes/new" variant="primary">
      <Plus />
      New include
    </LinkButton>
  );
  return (
    <LibraryPage tab="/scripts" actions={can(actor, 'manage') && add}>
      <SimpleTable<ScriptInclude>
        label="Script includes"
        columns={[NAME_COLUMN, DESCRIPTION_COLUMN, STATUS_COLUMN, SAVED_COLUMN]}
        rows={await listIncludes()}
        rowId={(include) => include.id}
        rowHref={(include) => `/scripts/includes/${include.id}`}
        empty={
          <EmptyState icon={<Braces />} title="No script includes yet">
            Write a class or function once, or paste one from ServiceNow, and call it from any script.
          </EmptyState>
        }
      />
    </LibraryPage>
  );
}
