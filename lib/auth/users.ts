import { and, eq, sql } from 'drizzle-orm';
import { type Database, db, type Transaction } from '@/db/connection';
import { users } from '@/db/schema/auth';
import { RowgateError } from '@/lib/errors';

export type User = typeof users.$inferSelect;

export function listUsers(): Promise<User[]> {
  return db().select().from(users).orderBy(users.disabled, sql`lower(${users.name})`, users.email);
}

export async function getUser(id: string, tx: Transaction): Promise<User> {
  const [user] = await tx.select().from(users).where(eq(users.id, id));
  if (!user) throw new RowgateError('not_found', 'There is no such user. Reload the page.');
  return user;
}

export async function hasUsers(): Promise<boolean> {
  return (await db().$count(users)) > 0;
}

export async function hasAdmin(tx: Database | Transaction = db()): Promise<boolean> {
  return (await tx.$count(users, and(eq(users.role, 'admin'), eq(users.disabled, false)))) > 0;
}

/** A transaction in which nobody else changes users, so that a count of admins stays true. */
export function withUsersLocked<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
  return db().transaction(async (tx) => {
    await tx.execute(sql`lock table ${users} in share row exclusive mode`);
    return work(tx);
  });
}
