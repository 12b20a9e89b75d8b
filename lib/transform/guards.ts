import type { Run } from '@/db/schema/runs';
import type { GuardFinding } from '@/lib/history/types';
import type { EngineResult } from './engine/job';

/** What looks wrong about a finished transform. */
export function checkGuards(result: EngineResult): GuardFinding[] {
  return result.steps.flatMap(({ multipleMatchUpdates: figure }, step) => {
    const rows = figure === 1 ? '1 row' : `${figure.toLocaleString('en-US')} rows`;
    const message = `${rows} would update the first of several records that have the same key.`;
    return figure ? { name: 'multiple_matches', step, figure, message } : [];
  });
}

/** An approval covers the findings that were shown, as long as they have not grown. */
export function isApproved(finding: GuardFinding, approved: Run['approved']): boolean {
  if (approved === 'all') return true;
  return approved.some(
    ({ name, step, figure }) => name === finding.name && step === finding.step && figure >= finding.figure,
  );
}
