import Link from 'next/link';
import type { ReactNode } from 'react';
import { runHref } from '@/components/runs/run-columns';
import { Notice } from '@/components/ui/notice';
import { awaitsAnswer, findNewerRun } from '@/lib/history/held-runs';
import type { RunSummary } from '@/lib/history/list-runs';
import { supersededBy } from '@/lib/transform/superseded';
import { AnswerButtons } from './answer-buttons';
import { Findings } from './findings';
import { UsualPanel } from './usual-panel';

function answerOf({ approvedAsRunId, importSetId }: RunSummary): ReactNode {
  if (importSetId === null && !approvedAsRunId) return <span className="text-ink">Its import set is deleted.</span>;
  return (
    <Link className="link" href={approvedAsRunId ? runHref({ id: approvedAsRunId }) : `/import-sets/${importSetId}`}>
      {approvedAsRunId ? `Approved, as run ${approvedAsRunId}` : 'Its import set was run again'}
    </Link>
  );
}

/** The figures of each map that a guard spoke about. */
export function GuardedFigures({ run }: { run: RunSummary }): ReactNode {
  return run.steps.map((step) => {
    const findings = run.guards.filter((finding) => finding.step === step.step);
    return findings.length > 0 && <UsualPanel key={step.step} step={step} findings={findings} />;
  });
}

/** What looks wrong, beside the feed's usual figures, and the two ways to answer. */
export async function HeldNotice({ run, canManage }: { run: RunSummary; canManage: boolean }): Promise<ReactNode> {
  const isWaiting = await awaitsAnswer(run.id);
  const newer = isWaiting ? await findNewerRun(run.id) : undefined;
  const findings = newer
    ? [...run.guards.filter(({ name }) => name !== 'superseded'), supersededBy(newer)]
    : run.guards;
  const choice = canManage ? (
    <AnswerButtons runId={run.id} findings={findings} newerRunId={newer?.id} />
  ) : (
    <span className="text-ink">An admin can approve or discard it.</span>
  );
  return (
    <div className="flex flex-col gap-2.5">
      <Notice
        tone={isWaiting ? 'warning' : 'neutral'}
        title="A guard held this run. Nothing was applied."
        actions={isWaiting ? choice : answerOf(run)}
      >
        <Findings findings={findings} />
        {run.approvesRunId && <p className="mt-1">This is more than was approved for run {run.approvesRunId}.</p>}
      </Notice>
      <GuardedFigures run={run} />
    </div>
  );
}
