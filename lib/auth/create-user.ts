import { randomUUID } from 'node:crypto';
import { hashPassword } from 'better-auth/crypto';
import { type Database, db, type Transaction } from '@/db/connection';
import { accounts, users } from '@/db/schema/auth';
import { recordAudit } from '@/lib/audit/record-audit';
import { RowgateError } from '@/lib/errors';
import type { Actor } from './actor';
import { type NewUser, newUserSchema } from './schemas';
import type { User } from './users';

/** Without an actor, the user is recorded as having added themselves. */
export async function createUser(
  input: NewUser,
  actor: Actor | null,
  outer: Database | Transaction = db(),
): Promise<User> {
  const { password, ...profile } = newUserSchema.parse(input);
  const hash = await hashPassword(password);
  return outer.transaction(async (tx) => {
    const [user] = await tx
      .insert(users)
      .values({ id: randomUUID(), ...profile })
      .onConflictDoNothing()
      .returning();
    if (!user) throw new RowgateError('conflict', `${profile.email} already has an account. Change that one instead.`);
    await addPassword(tx, user.id, hash);
    await recordAudit(actor ?? user, { action: 'Added user', subject: user.email, detail: { role: user.role } }, tx);
    return user;
  });
}

export async function addPassword(tx: Transaction, userId: string, hash: string): Promise<void> {
  await tx
    .insert(accounts)
    .values({ id: randomUUID(), userId, accountId: userId, providerId: 'credential', password: hash });
}
