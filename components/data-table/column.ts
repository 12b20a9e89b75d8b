import clsx from 'clsx';
import type { ReactNode } from 'react';

export interface Column<Row> {
  id: string;
  header: ReactNode;
  cell: (row: Row) => ReactNode;
  align?: 'right';
  mono?: boolean;
  /** Wraps long text, which is otherwise cut short. */
  wrap?: boolean;
  /** For the cells, such as a width. */
  className?: string;
}

export interface DataColumn<Row> extends Column<Row> {
  /** Its name in the column menu, where the header is not plain text. */
  label?: string;
  /** The server sorts; the table only sets `?sort=` and `?desc=`. */
  sortable?: boolean;
  /** Hidden until chosen in the column menu. */
  hidden?: boolean;
}

export function cellClass<Row>({ align, mono, wrap, className }: Column<Row>): string {
  return clsx(
    align === 'right' && 'text-right tabular-nums',
    mono && 'font-mono text-xs',
    wrap && 'wrap-break-word whitespace-normal',
    className,
  );
}

/** Plain text is also the cell's tooltip, in case it is cut short. */
export function cellTitle(content: ReactNode): string | undefined {
  return typeof content === 'string' && content.length > 30 ? content : undefined;
}
