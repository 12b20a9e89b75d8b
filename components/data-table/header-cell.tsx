import clsx from 'clsx';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DataColumn } from './column';
import type { TableParams } from './table-params';

type Sorting = Pick<TableParams, 'sort' | 'desc'>;

interface HeaderCellProps<Row> {
  column: DataColumn<Row>;
  sorting: Sorting;
  onSort: (sorting: Sorting) => void;
}

/** A click sorts up, then down, then not at all. */
export function HeaderCell<Row>({ column, sorting, onSort }: HeaderCellProps<Row>): ReactNode {
  const sorted = sorting.sort === column.id;
  const [direction, Arrow] = sorting.desc ? (['descending', ArrowDown] as const) : (['ascending', ArrowUp] as const);
  const next = sorted && sorting.desc ? { sort: null, desc: false } : { sort: column.id, desc: sorted };
  return (
    <th scope="col" aria-sort={sorted ? direction : undefined} className={clsx(column.align && 'text-right')}>
      {column.sortable ? (
        <button
          type="button"
          onClick={() => onSort(next)}
          className={clsx('inline-flex items-center gap-1 hover:text-ink', sorted && 'text-ink')}
        >
          {column.header}
          {sorted && <Arrow className="size-3" />}
        </button>
      ) : (
        column.header
      )}
    </th>
  );
}
