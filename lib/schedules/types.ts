import type { Actor } from '@/lib/auth/actor';

export type FiringStatus =
  | 'queued'
  | 'running'
  | 'late'
  | 'held'
  | 'succeeded'
  | 'failed'
  /** Its held run was answered with no. */
  | 'discarded'
  | 'skipped';

export type FiringProblem = 'file_missing' | 'load_failed' | 'run_failed' | 'script_failed';

export interface Ending {
  status: 'succeeded' | 'failed' | 'discarded' | 'skipped';
  problem?: FiringProblem;
  message: string | null;
}

export const SCHEDULE: Actor = { id: null, name: 'Schedule', role: 'admin' };

export const scheduleHref = (id: number): string => `/schedules/${id}`;

/** A schedule that is due for longer than this had no worker to start it. */
export const OVERDUE_MS = 120_000;
