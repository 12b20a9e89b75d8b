import { isAPIError } from 'better-auth/api';
import { and, eq, lt } from 'drizzle-orm';
import { db } from '@/db/connection';
import { sessions, users } from '@/db/schema/auth';
import { recordAudit, SIGNED_IN } from '@/lib/audit/record-audit';
import { RowgateError } from '@/lib/errors';
import type { Actor } from './actor';
import { auth } from './better-auth';
import { clearAttempts, countAttempt } from './password-attempts';
import type { Credentials } from './schemas';

export interface SignedInActor extends Actor {
  id: string;
  email: string;
  sessionId: string;
}

/** Reads the user afresh, so that a new role or a disabling holds from the next request. */
export async function findActor(headers: Headers): Promise<SignedInActor | null> {
  const found = await (await auth()).api.getSession({ headers });
  if (!found) return null;
  const [user] = await db()
    .select({ id: users.id, name: users.name, email: users.email, role: users.role })
    .from(users)
    .where(and(eq(users.id, found.user.id), eq(users.disabled, false)));
  return user ? { ...user, sessionId: found.session.id } : null;
}

/** Sets the session's cookie on the current request, if there is one, and returns the headers that hold it. */
export async function signIn(credentials: Credentials, headers: Headers): Promise<Headers> {
  await countAttempt(credentials.email);
  const { api } = await auth();
  const answer = await api.signInEmail({ body: credentials, headers, returnHeaders: true }).catch((error) => {
    const refused = isAPIError(error) && error.status === 'UNAUTHORIZED';
    throw refused ? new RowgateError('invalid', 'The email or password is wrong.') : error;
  });
  const [user] = await db()
    .update(users)
    .set({ lastSignInAt: new Date() })
    .where(and(eq(users.id, answer.response.user.id), eq(users.disabled, false)))
    .returning();
  if (!user) {
    await db().delete(sessions).where(eq(sessions.token, answer.response.token));
    throw new RowgateError('forbidden', 'This account is disabled. Ask an admin to enable it.');
  }
  await clearAttempts(user.email);
  await db().delete(sessions).where(lt(sessions.expiresAt, new Date()));
  await recordAudit(user, { action: SIGNED_IN, subject: user.email });
  return answer.headers;
}

export async function signOut(headers: Headers): Promise<void> {
  await (await auth()).api.signOut({ headers });
}
