import { sql } from 'drizzle-orm';
import type { Transaction } from '@/db/connection';
import { RowgateError } from '@/lib/errors';

/** Runs DDL. `meanings` puts the refusals that the caller expects in plain words, by SQLSTATE. */
export async function alterDatabase(
  tx: Transaction,
  statements: string[],
  meanings: Record<string, string>,
): Promise<void> {
  // While a change of structure waits for its lock, every reader of the table waits behind it.
  await tx.execute(sql`set local lock_timeout = '3s'`);
  try {
    for (const statement of statements) await tx.execute(sql.raw(statement));
  } catch (error) {
    const { code, message } = ((error as Error).cause ?? {}) as { code?: string; message?: string };
    if (code === '55P03') {
      throw new RowgateError(
        'conflict',
        'The table, or one that it refers to, is busy. Try again when its run has ended.',
      );
    }
    if (!code) throw error;
    throw new RowgateError('invalid', meanings[code] ?? `PostgreSQL refused the change: ${message}.`);
  }
}
