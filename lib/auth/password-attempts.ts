import { eq, lt, sql } from 'drizzle-orm';
import { type Database, db, type Transaction } from '@/db/connection';
import { passwordAttempts } from '@/db/schema/auth';
import { RowgateError } from '@/lib/errors';

const ATTEMPTS = 10;
const WINDOW_MINUTES = 5;

/**
 * Call it before checking a password, so that simultaneous guesses count too.
 * It counts by account, known or not: a caller's address comes from a header that the caller can set.
 */
export async function countAttempt(email: string): Promise<void> {
  await db().delete(passwordAttempts).where(lt(passwordAttempts.expiresAt, new Date()));
  const [{ count }] = await db()
    .insert(passwordAttempts)
    .values({ email, count: 1, expiresAt: new Date(Date.now() + WINDOW_MINUTES * 60_000) })
    .onConflictDoUpdate({ target: passwordAttempts.email, set: { count: sql`${passwordAttempts.count} + 1` } })
    .returning();
  if (count > ATTEMPTS) {
    throw new RowgateError(
      'limit',
      `Too many wrong passwords. Wait ${WINDOW_MINUTES} minutes, or ask an admin to reset yours.`,
    );
  }
}

export async function clearAttempts(email: string, tx: Database | Transaction = db()): Promise<void> {
  await tx.delete(passwordAttempts).where(eq(passwordAttempts.email, email));
}
