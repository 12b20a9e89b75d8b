import clsx from 'clsx';
import type { ReactNode } from 'react';
import { ROW_STATES, type RowState } from '@/lib/history/types';
import { formatNumber } from './format';
import { STATUSES, TONE_CLASSES, type Tone } from './tones';

interface ProgressProps {
  label: string;
  /** Leave it out while the total is unknown. */
  value?: number;
  max?: number;
  tone?: Tone;
  className?: string;
}

export function Progress({ label, value, max = 1, tone = 'accent', className }: ProgressProps): ReactNode {
  const percent = value === undefined ? undefined : Math.min(100, Math.floor((100 * value) / (max || 1)));
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={percent}
      className={clsx('h-1.5 overflow-hidden rounded-full bg-hover', className)}
    >
      <div
        className={clsx(
          'h-full rounded-full transition-[width]',
          TONE_CLASSES[tone].fill,
          percent === undefined && 'animate-sweep',
        )}
        style={{ width: `${percent ?? 33}%` }}
      />
    </div>
  );
}

/** Each row state's share of a run. A single error among a million rows still shows. */
export function StateBar({ counts, className }: { counts: Record<RowState, number>; className?: string }): ReactNode {
  const states = ROW_STATES.filter((state) => counts[state] > 0);
  const summary = states.map((state) => `${formatNumber(counts[state])} ${state}`).join(', ') || 'No rows';
  return (
    <div
      role="img"
      aria-label={summary}
      title={summary}
      className={clsx('flex h-1.5 min-w-20 gap-px overflow-hidden rounded-full empty:bg-hover', className)}
    >
      {states.map((state) => (
        <span
          key={state}
          className={clsx('min-w-1', TONE_CLASSES[STATUSES[state].tone].fill)}
          style={{ flexGrow: counts[state] }}
        />
      ))}
    </div>
  );
}
