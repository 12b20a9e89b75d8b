import { ListFilter, X } from 'lucide-react';
import { useQueryStates } from 'nuqs';
import { Popover } from 'radix-ui';
import { type ReactNode, useState, useTransition } from 'react';
import { tableParams } from '@/components/data-table/table-params';
import { VisibleText } from '@/components/staging/visible-text';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Input, Select } from '@/components/ui/input';
import { COLUMN_TESTS, type ColumnFilter, takesValue } from '@/lib/staging/row-filter';
import type { StagingColumn } from '@/lib/staging/types';
import { columnFilterParams } from './column-filter-param';

const TEST_LABELS: Record<ColumnFilter['test'], string> = {
  contains: 'contains',
  is: 'is exactly',
  empty: 'is empty',
  filled: 'is not empty',
};

const PARAMS = { ...columnFilterParams, page: tableParams.page, row: tableParams.row };

export function ColumnFilters({ columns }: { columns: StagingColumn[] }): ReactNode {
  const [pending, startTransition] = useTransition();
  const [{ filter: filters }, setParams] = useQueryStates(PARAMS, { shallow: false, startTransition });
  const [open, setOpen] = useState(false);
  const show = (filter: ColumnFilter[]) => setParams({ filter, page: null, row: null });
  return (
    <>
      <Popover.Root open={open} onOpenChange={setOpen}>
        <Popover.Trigger asChild>
          <Button pending={pending}>
            <ListFilter />
            Filter
          </Button>
        </Popover.Trigger>
        <Popover.Portal>
          <Popover.Content aria-label="New filter" align="start" sideOffset={6} className="overlay z-50 w-72 p-3">
            <FilterForm
              columns={columns}
              onAdd={(added) => {
                setOpen(false);
                show([...filters, added]);
              }}
            />
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
      {filters.map(({ column, test, value }, position) => {
        const label = columns.find(({ name }) => name === column)?.label ?? column;
        return (
          <span key={position} className="flex h-8 max-w-96 items-center gap-1 rounded-md bg-accent-soft pr-0.5 pl-2.5">
            <span className="truncate">
              <span className="font-medium">{label}</span> {TEST_LABELS[test]}{' '}
              <span className="font-medium">
                <VisibleText text={value} />
              </span>
            </span>
            <Button
              variant="ghost"
              size="icon"
              aria-label={`Remove the filter on ${label}`}
              onClick={() => show(filters.toSpliced(position, 1))}
            >
              <X />
            </Button>
          </span>
        );
      })}
    </>
  );
}

function FilterForm({
  columns,
  onAdd,
}: {
  columns: StagingColumn[];
  onAdd: (filter: ColumnFilter) => void;
}): ReactNode {
  const [draft, setDraft] = useState<ColumnFilter>({ column: columns[0].name, test: 'contains', value: '' });
  return (
    <Form
      onSubmit={(event) => {
        event.preventDefault();
        onAdd(takesValue(draft) ? draft : { ...draft, value: '' });
      }}
    >
      <Field label="Column">
        <Select value={draft.column} onChange={({ target }) => setDraft({ ...draft, column: target.value })}>
          {columns.map(({ name, label }) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </Select>
      </Field>
      <Field label="Condition">
        <Select
          value={draft.test}
          onChange={({ target }) => setDraft({ ...draft, test: COLUMN_TESTS[target.selectedIndex] })}
        >
          {COLUMN_TESTS.map((test) => (
            <option key={test} value={test}>
              {TEST_LABELS[test]}
            </option>
          ))}
        </Select>
      </Field>
      {takesValue(draft) && (
        <Field label="Value">
          <Input value={draft.value} onChange={({ target }) => setDraft({ ...draft, value: target.value })} />
        </Field>
      )}
      <Button type="submit" variant="primary" disabled={takesValue(draft) && !draft.value}>
        Add filter
      </Button>
    </Form>
  );
}
