import type { ErrorCode } from '@/lib/errors';

export interface Failure {
  code: ErrorCode | 'internal';
  /** Fit to show to the user. */
  error: string;
}

export type ActionResult<Data> = { ok: true; data: Data } | ({ ok: false } & Failure);
