import type { RunStatus } from './types';

export const UNFINISHED_STATUSES: RunStatus[] = ['queued', 'running'];

export function isUnfinished(run: { status: RunStatus }): boolean {
  return UNFINISHED_STATUSES.includes(run.status);
}
