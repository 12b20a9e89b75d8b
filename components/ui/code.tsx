import type { ReactNode } from 'react';

/** A table's, field's or column's name, or a command. */
export function Code({ children }: { children: ReactNode }): ReactNode {
  return <code className="rounded bg-hover px-1 py-px font-mono font-normal text-ink text-xs">{children}</code>;
}
