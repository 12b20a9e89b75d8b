import clsx from 'clsx';
import Link from 'next/link';
import type { Key, ReactNode } from 'react';
import { type Column, cellClass, cellTitle } from './column';

interface SimpleTableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  rowId: (row: Row) => Key;
  /** Makes the first cell a link that covers the row. */
  rowHref?: (row: Row) => string;
  empty?: ReactNode;
}

/** A short list with no paging. It works in server components; put it in a flush `Panel`. */
export function SimpleTable<Row>({ label, columns, rows, rowId, rowHref, empty }: SimpleTableProps<Row>): ReactNode {
  if (rows.length === 0 && empty) return empty;
  return (
    <div tabIndex={rowHref ? undefined : 0} className="relative isolate overflow-x-auto -outline-offset-2">
      <table aria-label={label} className="table-grid">
        <thead>
          <tr>
            {columns.map(({ id, header, align }) => (
              <th key={id} scope="col" className={clsx(align && 'text-right')}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr
              key={rowId(row)}
              className={clsx(rowHref && 'relative hover:bg-subtle [&_:is(button,td+td_a,time,[role=img])]:relative')}
            >
              {columns.map((column, position) => {
                const content = column.cell(row);
                return (
                  <td key={column.id} title={cellTitle(content)} className={cellClass(column)}>
                    {rowHref && position === 0 ? (
                      <Link href={rowHref(row)} prefetch={false} className="font-medium after:absolute after:inset-0">
                        {content}
                      </Link>
                    ) : (
                      content
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
