import Link from 'next/link';
import type { ReactNode } from 'react';
import { LinkButton } from '@/components/ui/button';
import { formatCount, formatNumber } from '@/components/ui/format';
import { Notice } from '@/components/ui/notice';
import { canDiagnose, readDiagnosis } from '@/lib/history/duplicates/diagnose-run';
import { countFindings } from '@/lib/history/duplicates/read-findings';
import type { StepDiagnosis } from '@/lib/history/duplicates/types';
import type { RunContext } from '@/lib/history/run-context';
import { BetterKeyButton } from './better-key-button';
import { WithDiagnosis } from './with-diagnosis';
import { duplicatesHref, headline } from './wording';

async function Verdict({ context, diagnosis }: { context: RunContext; diagnosis: StepDiagnosis }): Promise<ReactNode> {
  const { run } = context;
  const href = duplicatesHref(run.id, diagnosis.step);
  const prefix = run.steps.length > 1 ? `${run.steps[diagnosis.step].mapName}: ` : '';
  if (!diagnosis.likely && !diagnosis.possible) {
    return (
      <p className="text-muted">
        {prefix + headline(diagnosis)}{' '}
        <Link className="link" href={href} prefetch={false}>
          See what was compared
        </Link>
      </p>
    );
  }
  const { likely, possible, repaired } = await countFindings(run.id, diagnosis.step);
  const outcome = {
    committed: repaired
      ? `${formatNumber(repaired)} repaired, ${formatNumber(likely + possible)} left.`
      : 'This run seems to have made duplicates.',
    held: 'Approving this run would make duplicates.',
    dry_run: 'A real run would make duplicates.',
  }[run.status as string];
  const actions = (
    <>
      <BetterKeyButton {...{ context, diagnosis }} />
      <LinkButton href={href} prefetch={false}>
        See the evidence
      </LinkButton>
    </>
  );
  const tone = !outcome || likely + possible === 0 ? 'neutral' : likely ? 'danger' : 'warning';
  return (
    <Notice tone={tone} title={prefix + headline(diagnosis)} actions={actions}>
      {likely + repaired > 0 && outcome}
    </Notice>
  );
}

/** On a run's page. A run that a guard doubted is diagnosed at once; any other, when someone asks. */
export async function DuplicatesNotice({ context }: { context: RunContext }): Promise<ReactNode> {
  const { run } = context;
  if (!canDiagnose(run)) return null;
  if (!run.guards.length && !(await readDiagnosis(run.id))) {
    return (
      <p className="text-muted">
        <Link className="link" href={`/runs/${run.id}/duplicates`} prefetch={false}>
          Check {formatCount(run.counts.inserted, 'insert')} for duplicates
        </Link>
      </p>
    );
  }
  return (
    <WithDiagnosis run={run}>
      {(steps) => steps.map((diagnosis) => <Verdict key={diagnosis.step} {...{ context, diagnosis }} />)}
    </WithDiagnosis>
  );
}
