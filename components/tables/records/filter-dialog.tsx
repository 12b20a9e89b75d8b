import { ListFilter, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { DialogFooter } from '@/components/ui/dialog';
import { Form } from '@/components/ui/form';
import { ErrorNotice } from '@/components/ui/notice';
import { useUrlFilter } from '@/components/ui/use-url-filter';
import type { ConditionField } from '@/lib/targets/query/condition-fields';
import { formatQuery } from '@/lib/targets/query/format-query';
import type { Filter } from '@/lib/targets/query/types';
import { ConditionBuilder, missingValue } from '../condition-builder';
import { describeFilters } from '../condition-wording';
import { FormDialog } from '../form-dialog';

interface FilterProps {
  fields: ConditionField[];
  filters: Filter[];
}

/** Keeps an encoded query in the address, as `?filter=`. */
export function FilterDialog({ fields, filters }: FilterProps): ReactNode {
  const [filter, setFilter, pending] = useUrlFilter('filter');
  return (
    <>
      <FormDialog
        wide
        title="Filter records"
        trigger={
          <Button pending={pending}>
            <ListFilter /> Filter
          </Button>
        }
        form={(close) => (
          <FilterForm
            {...{ fields, filters }}
            onApply={(applied) => {
              setFilter(formatQuery({ filters: applied, orderBy: [] }));
              close();
            }}
          />
        )}
      />
      {filter && (
        <span className="flex h-8 min-w-0 max-w-md items-center gap-1 rounded-md bg-accent-soft pr-0.5 pl-2.5">
          <span className="truncate">{describeFilters(filters, fields) || filter}</span>
          <IconButton label="Clear the filter" onClick={() => setFilter(null)}>
            <X />
          </IconButton>
        </span>
      )}
    </>
  );
}

function FilterForm({
  fields,
  filters: applied,
  onApply,
}: FilterProps & { onApply: (filters: Filter[]) => void }): ReactNode {
  const [filters, setFilters] = useState(applied);
  const [tried, setTried] = useState(false);
  return (
    <Form
      onSubmit={(event) => {
        event.preventDefault();
        setTried(true);
        if (!missingValue(filters)) onApply(filters);
      }}
    >
      <ConditionBuilder {...{ fields, filters }} onChange={setFilters} />
      <ErrorNotice error={tried ? missingValue(filters) : null} />
      <DialogFooter>
        <Button type="submit" variant="primary">
          Apply
        </Button>
      </DialogFooter>
    </Form>
  );
}
