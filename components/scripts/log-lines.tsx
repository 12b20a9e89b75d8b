import clsx from 'clsx';
import type { ReactNode } from 'react';
import { TONE_CLASSES, type Tone } from '@/components/ui/tones';
import type { LogLevel, LogLine } from '@/lib/scripts/types';

export const LEVELS: Record<LogLevel, { label: string; tone: Tone }> = {
  debug: { label: 'Debug', tone: 'neutral' },
  info: { label: 'Info', tone: 'info' },
  warn: { label: 'Warning', tone: 'warning' },
  error: { label: 'Error', tone: 'danger' },
};

/** A few lines of a script log, as for one row. */
export function LogLines({ lines }: { lines: LogLine[] }): ReactNode {
  return (
    <ol aria-label="Script log" className="divide-y rounded-md border bg-surface text-xs">
      {lines.map(({ number, level, script, message }) => (
        <li key={number} className="flex items-baseline gap-2 px-2 py-1.5">
          <span className={clsx('w-13 shrink-0 font-medium', TONE_CLASSES[LEVELS[level].tone].text)}>
            {LEVELS[level].label}
          </span>
          <span className="wrap-anywhere min-w-0 flex-1 whitespace-pre-wrap font-mono">{message}</span>
          <span title={script} className="max-w-40 shrink-0 truncate text-muted">
            {script}
          </span>
        </li>
      ))}
    </ol>
  );
}
