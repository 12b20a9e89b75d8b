import clsx from 'clsx';
import type { ReactNode } from 'react';

interface PanelProps {
  title?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  /** No padding, for a table or list that runs to the edges. */
  flush?: boolean;
  className?: string;
  children?: ReactNode;
}

export function Panel({ title, description, actions, flush, className, children }: PanelProps): ReactNode {
  return (
    <section className={clsx('min-w-0 overflow-clip rounded-lg border bg-surface', className)}>
      {title && (
        <div className="flex min-h-11 flex-wrap items-center gap-x-4 gap-y-2 border-b px-3 py-2">
          <div className="min-w-0 flex-1 basis-40">
            <h2 className="flex items-center gap-2 font-semibold">{title}</h2>
            {description && <p className="text-muted text-xs">{description}</p>}
          </div>
          {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
        </div>
      )}
      <div className={clsx(!flush && 'p-3')}>{children}</div>
    </section>
  );
}
