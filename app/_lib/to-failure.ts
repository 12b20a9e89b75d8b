import { randomBytes } from 'node:crypto';
import { unstable_rethrow } from 'next/navigation';
import type { ZodType } from 'zod';
import { isRowgateError, RowgateError } from '@/lib/errors';
import type { Failure } from './action-result';

/** The one place where an error becomes an answer. An unexpected error's text goes only to the log. */
export function toFailure(error: unknown): Failure {
  unstable_rethrow(error);
  if (isRowgateError(error)) return { code: error.code, error: error.message };
  const reference = randomBytes(4).toString('hex');
  console.error(`Unexpected error ${reference}:`, error);
  return { code: 'internal', error: `Something went wrong. The server's log has the details under ${reference}.` };
}

export function parseInput<Output>(schema: ZodType<Output>, input: unknown): Output {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length ? `${path.join('.')}: ${message}` : message));
  throw new RowgateError('invalid', problems.join('; '));
}
