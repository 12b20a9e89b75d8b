import { Plus, Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Column } from '@/components/data-table/column';
import { SimpleTable } from '@/components/data-table/simple-table';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import type { SavedRule } from '@/lib/scripts/library/rules';
import { NAME_COLUMN, SAVED_COLUMN, STATUS_COLUMN } from './library-columns';

const timing = ({ when, onInsert, onUpdate }: SavedRule) =>
  `${when === 'before' ? 'Before' : 'After'} ${[onInsert && 'insert', onUpdate && 'update'].filter(Boolean).join(' or ')}`;

const COLUMNS: Column<SavedRule>[] = [
  NAME_COLUMN,
  { id: 'table', header: 'Table', cell: (rule) => rule.table, mono: true },
  { id: 'when', header: 'When', cell: timing },
  { id: 'condition', header: 'Condition', cell: (rule) => rule.condition, mono: true },
  { id: 'order', header: 'Order', cell: (rule) => rule.order, align: 'right' },
  STATUS_COLUMN,
  SAVED_COLUMN,
];

/** With a table, the form returns to that table's page. */
function ruleHref(id: number | 'new', table?: string): string {
  return `/scripts/rules/${id}${table ? `?table=${encodeURIComponent(table)}` : ''}`;
}

export function NewRule({ table }: { table?: string }): ReactNode {
  return (
    <LinkButton href={ruleHref('new', table)} variant={table ? 'secondary' : 'primary'}>
      <Plus />
      New rule
    </LinkButton>
  );
}

export function RulesTable({ rules, table }: { rules: SavedRule[]; table?: string }): ReactNode {
  return (
    <SimpleTable
      label="Business rules"
      columns={COLUMNS.filter(({ id }) => !(table && id === 'table'))}
      rows={rules}
      rowId={(rule) => rule.id}
      rowHref={(rule) => ruleHref(rule.id, table)}
      empty={
        <EmptyState icon={<Workflow />} title="No business rules yet">
          Add one to fill in a field, or refuse a record, whichever map or script is saving it.
        </EmptyState>
      }
    />
  );
}
