import type { ReactNode } from 'react';
import { ChangeDiff } from '@/components/runs/change-diff';
import { OutcomeBadge } from '@/components/runs/outcome-badge';
import { Badge } from '@/components/ui/badge';
import { formatNumber } from '@/components/ui/format';
import type { Trial } from '@/lib/scripts/try-scripts';
import { LogLines } from './log-lines';

export function TrialResult({ trial, isStale }: { trial: Trial; isStale: boolean }): ReactNode {
  const { row, outcome, failure, answer, writes, furtherWrites, log } = trial;
  const why = failure ?? outcome?.message;
  const lines = log.filter(({ level, message }) => level !== 'error' || !why?.endsWith(message));
  return (
    <section
      aria-label="Result of the trial"
      className="flex flex-col gap-2.5 rounded-md border bg-subtle p-2.5 text-xs"
    >
      <div className="flex flex-wrap items-center gap-2">
        <span className="font-semibold">Row {formatNumber(row)}</span>
        {failure ? <Badge tone="danger">The run would fail</Badge> : <OutcomeBadge outcome={outcome} />}
        <span className="ml-auto text-muted">{isStale ? 'The script has changed since.' : 'Nothing was saved.'}</span>
      </div>
      {why && <p className="wrap-anywhere">{why}</p>}
      {answer !== undefined && (
        <p className="flex items-baseline gap-2">
          <span className="font-medium">Answer</span>
          {answer ? (
            <code className="wrap-anywhere whitespace-pre-wrap rounded border bg-surface px-1.5 py-0.5">{answer}</code>
          ) : (
            <span className="text-muted">{answer === null ? 'None, so the field is left alone' : 'Blank'}</span>
          )}
        </p>
      )}
      {lines.length > 0 && <LogLines lines={lines} />}
      {writes.map(({ title, diffs }, place) => (
        <details key={place}>
          <summary className="text-muted">{title}</summary>
          <div className="mt-1.5 pl-3.5">
            <ChangeDiff diffs={diffs} />
          </div>
        </details>
      ))}
      {furtherWrites > 0 && <p className="text-muted">And {formatNumber(furtherWrites)} more.</p>}
    </section>
  );
}
