import { hashPassword, verifyPassword } from 'better-auth/crypto';
import { and, eq, ne, type SQL } from 'drizzle-orm';
import { db } from '@/db/connection';
import { accounts, sessions } from '@/db/schema/auth';
import { recordAudit } from '@/lib/audit/record-audit';
import { RowgateError } from '@/lib/errors';
import type { Actor } from './actor';
import { addPassword } from './create-user';
import { clearAttempts, countAttempt } from './password-attempts';
import type { PasswordChange, PasswordReset } from './schemas';
import type { SignedInActor } from './session';
import { getUser } from './users';

const passwordAccount = (userId: string): SQL | undefined =>
  and(eq(accounts.userId, userId), eq(accounts.providerId, 'credential'));

/** Sets a password and ends the user's sessions, except the one that asked. */
export async function resetPassword(
  { userId, password }: PasswordReset,
  actor: Actor & { sessionId?: string },
): Promise<void> {
  const hash = await hashPassword(password);
  await db().transaction(async (tx) => {
    const user = await getUser(userId, tx);
    // Someone who came by single sign-on has no password to replace.
    await tx.delete(accounts).where(passwordAccount(userId));
    await addPassword(tx, userId, hash);
    await tx.delete(sessions).where(and(eq(sessions.userId, userId), ne(sessions.id, actor.sessionId ?? '')));
    await clearAttempts(user.email, tx);
    await recordAudit(
      actor,
      { action: actor.id === userId ? 'Changed password' : 'Reset password', subject: user.email },
      tx,
    );
  });
}

export async function changeOwnPassword(
  { currentPassword, password }: PasswordChange,
  actor: SignedInActor,
): Promise<void> {
  await countAttempt(actor.email);
  const [account] = await db().select().from(accounts).where(passwordAccount(actor.id));
  if (!account?.password || !(await verifyPassword({ hash: account.password, password: currentPassword }))) {
    throw new RowgateError('invalid', 'Your current password is wrong.');
  }
  await resetPassword({ userId: actor.id, password }, actor);
}
