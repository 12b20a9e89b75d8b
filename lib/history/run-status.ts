import type { RunStatus } from './types';

export const UNFINISHED_STATUSES: RunStatus[] = ['queued', 'running'];
/** Of a run that has been through every row. */
export const COMPLETE_STATUSES: RunStatus[] = ['committed', 'dry_run', 'held', 'discarded', 'undone'];
export const RUN_STATUSES: RunStatus[] = [
  ...UNFINISHED_STATUSES,
  'committed',
  'dry_run',
  'held',
  'discarded',
  'failed',
  'cancelled',
  'undone',
];

export function isUnfinished(run: { status: RunStatus }): boolean {
  return UNFINISHED_STATUSES.includes(run.status);
}

/** Whether its writes were made, even if they have been undone since. */
export function wasApplied({ status }: { status: RunStatus }): boolean {
  return status === 'committed' || status === 'undone';
}
