import clsx from 'clsx';
import type { ReactNode } from 'react';

interface DescriptionListProps {
  items: { label: ReactNode; value: ReactNode }[];
  /** Side by side, each label above its value. */
  inline?: boolean;
}

export function DescriptionList({ items, inline }: DescriptionListProps): ReactNode {
  return (
    <dl
      className={
        inline ? 'flex flex-wrap gap-x-8 gap-y-3' : 'grid grid-cols-[fit-content(40%)_minmax(0,1fr)] gap-x-6 gap-y-2'
      }
    >
      {items.map(({ label, value }, position) => (
        <div key={position} className={inline ? 'min-w-0' : 'contents'}>
          <dt className={clsx('wrap-anywhere text-muted', inline ? 'text-xs' : 'min-w-24')}>{label}</dt>
          <dd className="wrap-anywhere">{value ?? <span className="text-muted">—</span>}</dd>
        </div>
      ))}
    </dl>
  );
}
