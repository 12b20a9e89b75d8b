import { SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import type { Column } from '@/components/data-table/column';
import { SimpleTable } from '@/components/data-table/simple-table';
import { DESCRIPTION_COLUMN, NAME_COLUMN, SAVED_COLUMN } from '@/components/scripts/library-columns';
import { LibraryPage } from '@/components/scripts/library-page';
import { NewProperty, PropertyActions } from '@/components/scripts/property-dialog';
import { Code } from '@/components/ui/code';
import { EmptyState } from '@/components/ui/empty-state';
import { can } from '@/lib/auth/actor';
import { listProperties, type ScriptProperty } from '@/lib/scripts/library/properties';

export const metadata = { title: 'Properties' };

const COLUMNS: Column<ScriptProperty>[] = [
  { ...NAME_COLUMN, mono: true },
  { id: 'value', header: 'Value', cell: ({ value }) => value ?? 'Shown to admins', mono: true },
  DESCRIPTION_COLUMN,
  SAVED_COLUMN,
  {
    id: 'actions',
    header: <span className="sr-only">Actions</span>,
    cell: ({ id, name, description, value }) =>
      value !== null && <PropertyActions property={{ id, name, description, value }} />,
    className: 'w-24',
  },
];

export default async function PropertiesPage(): Promise<ReactNode> {
  const actor = await requireActor('read');
  return (
    <LibraryPage tab="/scripts/properties" actions={can(actor, 'manage') && <NewProperty />}>
      <SimpleTable
        label="Properties"
        columns={COLUMNS}
        rows={await listProperties(actor)}
        rowId={(property) => property.id}
        empty={
          <EmptyState icon={<SlidersHorizontal />} title="No properties yet">
            Keep a setting here, and read it in any script with <Code>gs.getProperty(name)</Code>.
          </EmptyState>
        }
      />
    </LibraryPage>
  );
}
