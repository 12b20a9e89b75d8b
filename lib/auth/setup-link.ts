import { createHash, randomBytes } from 'node:crypto';
import { and, eq, gt } from 'drizzle-orm';
import { type Database, db, type Transaction } from '@/db/connection';
import { setupLinks } from '@/db/schema/auth';
import { RowgateError } from '@/lib/errors';
import { createUser } from './create-user';
import type { FirstAdmin } from './schemas';
import { hasAdmin, type User, withUsersLocked } from './users';

const LIFETIME_MS = 24 * 3_600_000;

const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

/** The path at which the first admin is made, or null once there is one. */
export async function createSetupLink(): Promise<string | null> {
  if (await hasAdmin()) return null;
  const token = randomBytes(24).toString('base64url');
  await db()
    .insert(setupLinks)
    .values({ tokenHash: hashOf(token), expiresAt: new Date(Date.now() + LIFETIME_MS) });
  return `/setup?token=${token}`;
}

export async function isSetupToken(token: string, tx: Database | Transaction = db()): Promise<boolean> {
  const matches = and(eq(setupLinks.tokenHash, hashOf(token)), gt(setupLinks.expiresAt, new Date()));
  return (await tx.$count(setupLinks, matches)) > 0 && !(await hasAdmin(tx));
}

export function createFirstAdmin({ token, ...profile }: FirstAdmin): Promise<User> {
  return withUsersLocked(async (tx) => {
    if (!(await isSetupToken(token, tx))) {
      throw new RowgateError(
        'forbidden',
        'This link has been used or has expired. Sign in, or restart Rowgate for a new link.',
      );
    }
    await tx.delete(setupLinks);
    return createUser({ ...profile, role: 'admin' }, null, tx);
  });
}
