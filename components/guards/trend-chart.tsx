import clsx from 'clsx';
import { TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { runHref } from '@/components/runs/run-columns';
import { Dot } from '@/components/ui/badge';
import { formatNumber, formatUtc } from '@/components/ui/format';
import { STATUSES, TONE_CLASSES } from '@/components/ui/tones';
import type { TrendRun } from '@/lib/history/read-trend';
import { ROW_STATES } from '@/lib/history/types';

const STATES = [...ROW_STATES, 'missing'] as const;
/** With more runs, there is no room for a number on each bar. */
const LABELLED_RUNS = 12;
const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact' });

export function isUnusual({ unusual, warning }: TrendRun): boolean {
  return unusual.length > 0 || warning !== null;
}

interface BarProps {
  run: TrendRun;
  state: (typeof STATES)[number];
  highest: number;
  isLabelled: boolean;
}

function Bar({ run, state, highest, isLabelled }: BarProps): ReactNode {
  const count = run.figures[state];
  const { fill } = TONE_CLASSES[STATUSES[state].tone];
  return (
    <td
      title={`Run ${run.id}: ${formatNumber(count)} ${state}`}
      className={clsx('border-b px-0.5 align-bottom', isUnusual(run) && 'bg-warning-soft')}
    >
      <span className="sr-only">{formatNumber(count)}</span>
      {count > 0 && (
        <span aria-hidden className="flex flex-col items-center text-[0.6875rem] text-muted tabular-nums leading-4">
          {isLabelled && COMPACT.format(count)}
          <span
            className={clsx(
              'min-h-0.75 w-full max-w-10 rounded-t-xs',
              fill,
              run.status !== 'committed' && 'opacity-40',
            )}
            style={{ height: `${((isLabelled ? 1.5 : 2.25) * count) / highest}rem` }}
          />
        </span>
      )}
    </td>
  );
}

/** A band of bars for each state, each on its own scale, so that three errors show beside a million unchanged rows. */
export function TrendChart({ runs }: { runs: TrendRun[] }): ReactNode {
  const isLabelled = runs.length <= LABELLED_RUNS;
  const states = STATES.filter((state) => state !== 'missing' || runs.some(({ figures }) => figures.missing));
  return (
    <div className="relative overflow-x-auto px-3 pb-3">
      <table
        aria-label="Row states, run over run"
        className="w-full table-fixed border-separate border-spacing-0"
        style={{ minWidth: `${6 + runs.length * 1.5}rem` }}
      >
        <thead>
          <tr>
            <th scope="col" className="w-24 pb-1 text-left align-bottom font-normal text-muted text-xs">
              Run
            </th>
            {runs.map((run) => (
              <th key={run.id} scope="col" className={clsx('p-0 font-normal', isUnusual(run) && 'bg-warning-soft')}>
                <Link
                  href={runHref(run)}
                  prefetch={false}
                  title={`Run ${run.id}, ${STATUSES[run.status].label}, ${formatUtc(run.createdAt)}`}
                  aria-label={`Run ${run.id}, ${STATUSES[run.status].label}${isUnusual(run) ? ', unusual' : ''}`}
                  className="flex h-11 flex-col items-center justify-end overflow-hidden pb-1 text-[0.6875rem] text-muted tabular-nums -outline-offset-2 hover:text-ink hover:underline"
                >
                  {isUnusual(run) && <TriangleAlert className="size-3.5 text-warning" />}
                  {run.id}
                </Link>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {states.map((state) => {
            const highest = Math.max(...runs.map(({ figures }) => figures[state]));
            return (
              <tr key={state} className="h-11">
                <th scope="row" className="border-b text-left font-medium text-xs">
                  <span className="flex items-center gap-1.5">
                    <Dot tone={STATUSES[state].tone} /> {STATUSES[state].label}
                  </span>
                  <span className="block pl-3 font-normal text-muted tabular-nums">
                    {highest ? `up to ${COMPACT.format(highest)}` : 'none'}
                  </span>
                </th>
                {runs.map((run) => (
                  <Bar key={run.id} {...{ run, state, highest, isLabelled }} />
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
