import Link from 'next/link';
import type { ReactNode } from 'react';
import { DrawerSection } from '@/components/ui/drawer';
import { canDiagnose } from '@/lib/history/duplicates/diagnose-run';
import { readFindings } from '@/lib/history/duplicates/read-findings';
import type { StepDiagnosis } from '@/lib/history/duplicates/types';
import type { StepExplanation } from '@/lib/history/explain-row';
import type { RunContext } from '@/lib/history/run-context';
import { isScriptedId } from '@/lib/transform/map-names';
import { Evidence } from './evidence';
import { WithDiagnosis } from './with-diagnosis';
import { basis, duplicatesHref, listed } from './wording';

/** From the values that the row inserted, so it holds after the staged rows are gone. */
function whyNoMatch({ maps, run }: RunContext, { outcome, writes }: StepExplanation): string {
  const map = maps[outcome.step]?.definition;
  if (!map) return 'Its key matched no record. The map has since been deleted.';
  const keys = map.fields.filter((field) => field.coalesce);
  if (!keys.length) return 'The map has no key, so it inserts every row.';
  if (keys.some(isScriptedId)) return 'The key’s script chose no record.';
  const { target } = run.steps[outcome.step];
  const own = writes.filter(({ record }) => record.table === target && record.id === outcome.targetId);
  const textOf = (field: string) => own.flatMap(({ diffs }) => diffs).find((diff) => diff.field === field)?.after?.text;
  const blank = keys.filter((key) => !key.coalesceEmpty && !textOf(key.target)).map((key) => key.target);
  const fallbacks = map.fallbackKeys.length ? ` Nothing matched on ${map.fallbackKeys.join(' or ')} either.` : '';
  if (blank.length && map.insertOnEmptyKey)
    return `${listed(blank)} is blank, which matches nothing, and the map inserts such rows.${fallbacks}`;
  const tried = keys.map(({ target: field, caseSensitive }) => {
    const text = textOf(field);
    return text ? `${field} “${text}”${caseSensitive ? ' in exactly that case' : ''}` : `an empty ${field}`;
  });
  return `No record had ${listed(tried)}.${fallbacks}`;
}

export function WhyInserted({ context, step: explained }: { context: RunContext; step: StepExplanation }): ReactNode {
  const { run } = context;
  const { state, step, row } = explained.outcome;
  if (state !== 'inserted') return null;

  async function nearMatches(steps: StepDiagnosis[]): Promise<ReactNode> {
    const diagnosis = steps.find((each) => each.step === step);
    if (!diagnosis) return null;
    const [finding] = await readFindings({ runId: run.id, step, row });
    if (!finding) {
      const verdict =
        diagnosis.examined < diagnosis.inserts
          ? 'It is not among the duplicates found in the part of the run that was examined'
          : 'No other record resembles it, so it looks new';
      return <p className="text-muted">{`${verdict}. ${basis(diagnosis)}`}</p>;
    }
    const scope = { runId: run.id, step, table: run.steps[step].target, isApplied: run.status === 'committed' };
    return (
      <>
        <Evidence {...{ finding, scope }} />
        <p>
          <Link className="link" href={duplicatesHref(run.id, step)} prefetch={false}>
            See all of this run’s duplicates
          </Link>
        </p>
      </>
    );
  }
  return (
    <DrawerSection title="Why was this inserted?">
      <p>{whyNoMatch(context, explained)}</p>
      {canDiagnose(run) && (
        <WithDiagnosis key={row} run={run}>
          {nearMatches}
        </WithDiagnosis>
      )}
    </DrawerSection>
  );
}
