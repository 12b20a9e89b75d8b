import { CircleCheck, Merge } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { TableParams } from '@/components/data-table/table-params';
import { LinkButton } from '@/components/ui/button';
import { CountFilter } from '@/components/ui/count-filter';
import { EmptyState } from '@/components/ui/empty-state';
import { formatCount, formatNumber } from '@/components/ui/format';
import { Panel } from '@/components/ui/panel';
import { countFindings, type FindingState, readFindings } from '@/lib/history/duplicates/read-findings';
import type { StepDiagnosis } from '@/lib/history/duplicates/types';
import type { RunContext } from '@/lib/history/run-context';
import { BetterKeyButton, isCaseAdvice } from './better-key-button';
import { FindingsTable, KeyChange } from './findings-table';
import { basis, duplicatesHref, FINDING_STATES, headline, listed } from './wording';

interface Diagnosed {
  context: RunContext;
  diagnosis: StepDiagnosis;
}

function keyAdvice(diagnosis: StepDiagnosis): string {
  const { betterKey } = diagnosis;
  if (!betterKey)
    return 'No other mapped field would have matched most of them. Ask the source for an id that never changes, or give the key a script that restores its old form.';
  const matched = formatCount(betterKey.count, 'row');
  return isCaseAdvice(diagnosis)
    ? `Without regard to case, the key would have matched ${matched}.`
    : `Keyed on ${listed(betterKey.fields)}, the map would have matched ${matched}.`;
}

function NextSteps({ context, diagnosis, open }: Diagnosed & { open: number }): ReactNode {
  const { run } = context;
  const undone = open
    ? 'Merge each duplicate into its original. You see every change first, and it can be undone.'
    : 'Every duplicate has been repaired.';
  return (
    <Panel flush title="What to do">
      <ol className="divide-y *:flex *:flex-wrap *:items-center *:gap-x-4 *:gap-y-2 *:p-3 [&_p]:min-w-48 [&_p]:flex-1">
        <li>
          {run.status === 'committed' ? (
            <p>{undone}</p>
          ) : run.approvedAsRunId ? (
            <p>
              This run was approved.{' '}
              <Link className="link" href={duplicatesHref(run.approvedAsRunId, diagnosis.step)} prefetch={false}>
                Repair the duplicates of run {run.approvedAsRunId}
              </Link>
              .
            </p>
          ) : (
            <p>This run is not applied, so there is nothing to repair. Change the key before the file runs again.</p>
          )}
          {run.status === 'committed' && open > 0 && (
            <LinkButton variant="primary" href={duplicatesHref(run.id, diagnosis.step, '/repair')} prefetch={false}>
              <Merge /> Preview a repair
            </LinkButton>
          )}
        </li>
        <li>
          <p>{keyAdvice(diagnosis)}</p>
          <BetterKeyButton {...{ context, diagnosis }} />
        </li>
      </ol>
    </Panel>
  );
}

function Patterns({ diagnosis: { keyChanges, agreements } }: Pick<Diagnosed, 'diagnosis'>): ReactNode {
  const lines = [
    ...keyChanges.map(({ text, count, example }) => ({ text, count, example })),
    ...agreements.map(({ field, count }) => ({ text: `${field} is the same`, count, example: [] })),
  ];
  return (
    <Panel title="The evidence">
      <ul className="space-y-2">
        {lines.map(({ text, count, example }) => (
          <li key={text} className="flex gap-3">
            <span className="w-14 shrink-0 text-right font-semibold tabular-nums">{formatNumber(count)}</span>
            <div className="min-w-0">
              {text}
              <p className="truncate text-xs">
                <KeyChange parts={example} />
              </p>
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export async function DiagnosisView(
  props: Diagnosed & { state?: FindingState; page: TableParams },
): Promise<ReactNode> {
  const { context, diagnosis, state, page } = props;
  const { run } = context;
  const { step } = diagnosis;
  const found = diagnosis.likely + diagnosis.possible;
  if (!found) {
    return (
      <Panel>
        <EmptyState icon={<CircleCheck />} title={headline(diagnosis)}>
          {basis(diagnosis)}
        </EmptyState>
      </Panel>
    );
  }
  const [counts, rows] = await Promise.all([
    countFindings(run.id, step),
    readFindings({ runId: run.id, step, state, search: page.q }, { offset: page.offset, limit: page.limit + 1 }),
  ]);
  const states = (Object.keys(FINDING_STATES) as FindingState[]).filter(
    (each) => each !== 'repaired' || run.status === 'committed',
  );
  return (
    <>
      <div>
        <h2 className="font-semibold text-base">{headline(diagnosis)}</h2>
        <p className="text-muted">{basis(diagnosis)}</p>
      </div>
      <div className="grid items-start gap-5 lg:grid-cols-2">
        <Patterns diagnosis={diagnosis} />
        <NextSteps {...{ context, diagnosis }} open={counts.likely + counts.possible} />
      </div>
      <CountFilter
        label="Duplicates by finding"
        param="state"
        items={[
          { value: null, label: 'All found', count: found },
          ...states.map((value) => ({ value, ...FINDING_STATES[value], count: counts[value] })),
        ]}
      />
      <FindingsTable
        rows={rows.slice(0, page.limit)}
        total={page.q ? undefined : state ? counts[state] : found}
        hasMore={rows.length > page.limit}
        scope={{ runId: run.id, step, table: run.steps[step].target, isApplied: run.status === 'committed' }}
      />
    </>
  );
}
