import { Fragment, type ReactNode } from 'react';
import { WhyInserted } from '@/components/duplicates/why-inserted';
import { RowValues } from '@/components/import-sets/row-values';
import { RowRetries } from '@/components/review/row-retries';
import { RowLog } from '@/components/scripts/row-log';
import { DrawerSection } from '@/components/ui/drawer';
import { Notice } from '@/components/ui/notice';
import { STATUSES } from '@/components/ui/tones';
import type { RecordWrite, RowExplanation, StepExplanation } from '@/lib/history/explain-row';
import type { RunContext } from '@/lib/history/run-context';
import { wasApplied } from '@/lib/history/run-status';
import type { RowOutcome } from '@/lib/history/types';
import { ChangeDiff } from './change-diff';
import { OutcomeBadge } from './outcome-badge';
import { RecordLink } from './record-link';
import { RowMatch } from './row-match';
import { FLAGS, REASONS } from './wording';

const VERBS: Record<RecordWrite['kind'], [applied: string, notApplied: string]> = {
  insert: ['Inserted into', 'Would insert into'],
  update: ['Changed in', 'Would change in'],
  delete: ['Deleted from', 'Would delete from'],
};

function Why({ outcome: { state, reason, flags, message } }: { outcome: RowOutcome }): ReactNode {
  const general = [reason && REASONS[reason], ...flags.map((flag) => FLAGS[flag])].flatMap((one) => one?.meaning ?? []);
  const text = message ?? general.join(' ');
  const isAtFault = state === 'skipped' || state === 'error';
  return (
    text && (
      <Notice
        tone={isAtFault ? STATUSES[state].tone : 'neutral'}
        title={isAtFault && reason && REASONS[reason].meaning}
      >
        <p className="whitespace-pre-line">{text}</p>
      </Notice>
    )
  );
}

function Writes({ step: { writes, record }, isApplied }: { step: StepExplanation; isApplied: boolean }): ReactNode {
  return writes.map((write) => {
    const isOwn = write.record.table === record?.table && write.record.id === record.id;
    return (
      <DrawerSection
        key={write.ordinal}
        title={`${VERBS[write.kind][isApplied ? 0 : 1]} ${write.record.table}${write.cause === 'script' ? ', by a script' : ''}`}
      >
        {!isOwn && (
          <p>
            <RecordLink record={write.record} />
          </p>
        )}
        <ChangeDiff diffs={write.diffs} />
      </DrawerSection>
    );
  });
}

/** What each map of a run did with one row, and why. */
export function RowDetail({ context, explanation }: { context: RunContext; explanation: RowExplanation }): ReactNode {
  const { run, set } = context;
  const { staged, steps } = explanation;
  return (
    <>
      {steps.length === 0 && (
        <Notice tone="neutral">
          {run.retryId === null ? 'The run has not reached this row.' : 'This retry has no outcome for this row.'}
        </Notice>
      )}
      {steps.map((step) => (
        <Fragment key={step.outcome.step}>
          <div className="space-y-2.5">
            <div className="flex flex-wrap items-center gap-2">
              {run.steps.length > 1 && <h3 className="font-semibold">{run.steps[step.outcome.step].mapName}</h3>}
              <OutcomeBadge outcome={step.outcome} />
            </div>
            <Why outcome={step.outcome} />
          </div>
          <RowMatch step={step} />
          <WhyInserted context={context} step={step} />
          <Writes step={step} isApplied={wasApplied(run)} />
          <hr />
        </Fragment>
      ))}
      <RowRetries row={explanation.row} retries={explanation.retries} />
      <RowLog runId={run.id} row={explanation.row} />
      {staged && set ? (
        <RowValues row={staged} columns={set.columns} positional={set.positional} />
      ) : (
        <p className="text-muted">The source values were removed with the import set.</p>
      )}
    </>
  );
}
