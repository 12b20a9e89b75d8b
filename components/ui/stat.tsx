import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Dot } from './badge';
import { formatNumber } from './format';
import type { Tone } from './tones';

export const STAT_GROUP = 'flex min-w-0 flex-wrap gap-px overflow-hidden rounded-lg border bg-line';
export const STAT_CELL = 'min-w-24 flex-1 bg-surface px-3 py-2.5 text-left';

export interface StatProps {
  label: ReactNode;
  value: ReactNode;
  tone?: Tone;
}

export function StatContent({ label, value, tone }: StatProps): ReactNode {
  return (
    <>
      <span className="flex items-center gap-1.5 whitespace-nowrap text-muted text-xs">
        {tone && <Dot tone={tone} />}
        {label}
      </span>{' '}
      <span className={clsx('block text-xl tabular-nums tracking-tight', value === 0 ? 'text-muted' : 'font-semibold')}>
        {typeof value === 'number' ? formatNumber(value) : value}
      </span>
    </>
  );
}

export function Stats({ items }: { items: (StatProps & { label: string })[] }): ReactNode {
  return (
    <div className={STAT_GROUP}>
      {items.map((item) => (
        <div key={item.label} className={STAT_CELL}>
          <StatContent {...item} />
        </div>
      ))}
    </div>
  );
}
