'use client';

import type { RowData } from '@tanstack/react-table';
import clsx from 'clsx';
import { SearchX } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useQueryStates } from 'nuqs';
import { type KeyboardEvent, type MouseEvent, type ReactNode, useRef, useState, useTransition } from 'react';
import { EmptyState } from '@/components/ui/empty-state';
import { cellClass, type DataColumn } from './column';
import { ColumnMenu } from './column-menu';
import { HeaderCell } from './header-cell';
import { Pagination } from './pagination';
import { ARROW_STEPS, RowDrawer, type RowDrawerOptions } from './row-drawer';
import { PAGE_SIZE, tableParams } from './table-params';
import { useTableModel } from './use-table-model';

interface DataTableProps<Row> {
  label: string;
  columns: DataColumn<Row>[];
  /** One page, read by the server with `readTableParams`. */
  rows: Row[];
  rowId: (row: Row) => string | number;
  /** Give `total`, or `hasMore` where counting costs too much. */
  total?: number;
  hasMore?: boolean;
  pageSize?: number;
  toolbar?: ReactNode;
  empty?: ReactNode;
  /** Opening a row goes to `rowHref`, or shows `drawer`. */
  rowHref?: (row: Row) => string;
  drawer?: RowDrawerOptions<Row>;
}

const NO_MATCH = (
  <EmptyState icon={<SearchX />} title="Nothing matches">
    Try another search, or clear the filters.
  </EmptyState>
);

function revealIfCut({ currentTarget: cell }: MouseEvent<HTMLElement>): void {
  cell.title = cell.scrollWidth > cell.clientWidth ? cell.textContent.slice(0, 1000) : '';
}

export function DataTable<Row extends RowData>(props: DataTableProps<Row>): ReactNode {
  const { label, columns, rows, rowId, total, hasMore, pageSize = PAGE_SIZE, toolbar, empty, rowHref, drawer } = props;
  const router = useRouter();
  const [pending, startTransition] = useTransition();
  const [params, setParams] = useQueryStates(tableParams, { shallow: false, startTransition });
  const table = useTableModel(columns, rows, rowId);
  const scroller = useRef<HTMLDivElement>(null);
  const body = useRef<HTMLTableSectionElement>(null);
  const [cursor, setCursor] = useState(0);

  const columnsById = new Map(columns.map((column) => [column.id, column]));
  const visible = table.getVisibleLeafColumns().flatMap(({ id }) => columnsById.get(id) ?? []);
  const modelRows = table.getRowModel().rows;
  const openIndex = drawer ? modelRows.findIndex(({ id }) => id === params.row) : -1;
  const current = openIndex >= 0 ? openIndex : Math.min(cursor, rows.length - 1);
  const opens = Boolean(rowHref || drawer);

  const setOpenRow = (row: string | null) => setParams({ row }, { shallow: drawer?.shallow ?? false });

  function open(index: number, newTab = false): void {
    setCursor(index);
    if (!rowHref) setOpenRow(modelRows[index].id);
    else if (newTab) window.open(rowHref(rows[index]));
    else startTransition(() => router.push(rowHref(rows[index])));
  }

  function move(step: number, focus: boolean): void {
    const element = body.current?.rows[current + step];
    if (!element) return;
    element.scrollIntoView({ block: 'nearest' });
    if (focus) element.focus({ preventScroll: true });
    if (openIndex >= 0) open(current + step);
  }

  function onRowKeyDown(event: KeyboardEvent, index: number): void {
    const step = ARROW_STEPS[event.key];
    if (event.target !== event.currentTarget || !(step || event.key === 'Enter')) return;
    event.preventDefault();
    if (step) move(step, true);
    else open(index);
  }

  function onRowClick(event: MouseEvent, index: number): void {
    const target = event.target as HTMLElement;
    // React also passes up clicks from a cell's menus and dialogs, which lie outside the row.
    const onControl = !event.currentTarget.contains(target) || target.closest('a, button, input, select, label');
    if (!onControl && !window.getSelection()?.toString()) open(index, event.metaKey || event.ctrlKey);
  }

  function showPage(change: Partial<typeof params>): void {
    setParams({ page: 1, row: null, ...change });
    setCursor(0);
    scroller.current?.scrollTo({ top: 0 });
  }

  return (
    <div className="flex min-w-0 flex-col gap-2.5">
      <div className="flex flex-wrap items-center gap-2">
        {toolbar}
        <ColumnMenu table={table} columns={columns} />
      </div>
      <div aria-busy={pending} className="relative isolate overflow-clip rounded-lg border bg-surface">
        {pending && <div className="absolute top-0 z-20 h-0.5 w-1/3 animate-sweep bg-accent" />}
        <div
          ref={scroller}
          tabIndex={opens && rows.length ? undefined : 0}
          className="relative max-h-[max(20rem,100dvh-14rem)] scroll-pt-9 overflow-auto -outline-offset-2"
        >
          <table aria-label={label} className="table-grid">
            <thead>
              <tr>
                {visible.map((column) => (
                  <HeaderCell key={column.id} column={column} sorting={params} onSort={showPage} />
                ))}
              </tr>
            </thead>
            <tbody ref={body}>
              {modelRows.map((row, index) => (
                <tr
                  key={row.id}
                  aria-current={index === openIndex || undefined}
                  className={clsx(
                    'scroll-mb-10 -outline-offset-2',
                    index === openIndex ? 'bg-accent-soft' : 'hover:bg-subtle',
                    opens && 'cursor-pointer',
                  )}
                  {...(opens && {
                    tabIndex: index === current ? 0 : -1,
                    onFocus: () => setCursor(index),
                    onKeyDown: (event) => onRowKeyDown(event, index),
                    onClick: (event) => onRowClick(event, index),
                  })}
                >
                  {visible.map((column) => (
                    <td key={column.id} onMouseEnter={revealIfCut} className={cellClass(column)}>
                      {column.cell(row.original)}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        {rows.length === 0 && ((!params.q && params.page === 1 && empty) || NO_MATCH)}
        {(rows.length > 0 || params.page > 1) && (
          <Pagination
            {...{ pageSize, total, hasMore }}
            page={params.page}
            shown={rows.length}
            onPage={(page) => showPage({ page })}
          />
        )}
      </div>
      {drawer && (
        <RowDrawer
          {...drawer}
          row={params.row === null ? null : (rows[openIndex] ?? drawer.row)}
          canMove={(step) => openIndex >= 0 && openIndex + step in rows}
          onMove={(step) => openIndex >= 0 && move(step, false)}
          onClose={() => {
            setCursor(Math.max(current, 0));
            setOpenRow(null);
          }}
          onClosed={() => body.current?.rows[current]?.focus({ preventScroll: true })}
        />
      )}
    </div>
  );
}
