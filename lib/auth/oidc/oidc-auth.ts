import { type Auth, type BetterAuthOptions, betterAuth } from 'better-auth';
import { genericOAuth } from 'better-auth/plugins/generic-oauth';
import { and, eq } from 'drizzle-orm';
import { db } from '@/db/connection';
import { accounts, sessions, users } from '@/db/schema/auth';
import { recordAudit, SIGNED_IN } from '@/lib/audit/record-audit';
import type { Role } from '../actor';
import { sharedOptions } from '../better-auth';
import { discoveryUrlOf } from './oidc-settings';
import { roleFromClaims } from './role-from-claims';
import type { OidcSettings } from './schema';

export const PROVIDER = 'oidc';

const NO_TOKENS = { accessToken: null, refreshToken: null, idToken: null };

/** For one request. It is apart from `auth()`, so that passwords work while the provider is down. */
export async function oidcAuth(settings: OidcSettings): Promise<Auth> {
  const { issuer, clientId, clientSecret, scopes } = settings;
  let role: Role | undefined;
  const provider = genericOAuth({
    config: [
      {
        providerId: PROVIDER,
        discoveryUrl: discoveryUrlOf(issuer),
        requireIdTokenVerification: true,
        clientId,
        clientSecret,
        authentication: 'basic',
        scopes: [...new Set(`openid email profile ${scopes}`.trim().split(/\s+/))],
        // Another issuer may give the same subject to someone else.
        accountSubject: ({ profile }) => (profile.sub ? `${issuer} ${profile.sub}` : ''),
        mapProfileToUser: ({ name, email }) => ({ name: name || email || '' }),
      },
    ],
  });
  return betterAuth<BetterAuthOptions>({
    ...(await sharedOptions()),
    plugins: [provider],
    onAPIError: { errorURL: '/sign-in' },
    // An admin typed each local email, so it counts. The provider must still have verified its own.
    account: { updateAccountOnSignIn: false, accountLinking: { requireLocalEmailVerified: false } },
    user: {
      async validateUserInfo({ user, source }) {
        role = roleFromClaims(source.oauth?.profile ?? {}, settings);
        const error = await findRefusal(source.action, user.id as string, role, issuer);
        return error ? { error } : undefined;
      },
    },
    databaseHooks: {
      account: { create: { before: async (account) => ({ data: { ...account, ...NO_TOKENS } }) } },
      session: { create: { before: async ({ userId }) => (role ? admit(userId, role) : false) } },
    },
  });
}

async function findRefusal(
  action: string,
  userId: string,
  role: Role | undefined,
  issuer: string,
): Promise<string | undefined> {
  if (!role && action === 'sign-in') await db().delete(sessions).where(eq(sessions.userId, userId));
  if (!role) return 'no_role';
  if (action === 'create-user') return undefined;
  const [user] = await db().select().from(users).where(eq(users.id, userId));
  if (user.disabled) return 'disabled';
  if (action !== 'link-account') return undefined;
  // The account is another identity's: one of this issuer, or one that only claimed the email.
  const linked = await db()
    .select()
    .from(accounts)
    .where(and(eq(accounts.userId, userId), eq(accounts.providerId, PROVIDER)));
  return linked.some(({ accountId }) => accountId.startsWith(`${issuer} `) || !user.emailVerified)
    ? 'account_not_linked'
    : undefined;
}

async function admit(userId: string, role: Role): Promise<void> {
  const [user] = await db()
    .update(users)
    .set({ role, lastSignInAt: new Date() })
    .where(eq(users.id, userId))
    .returning();
  await recordAudit(user, { action: SIGNED_IN, subject: user.email, detail: `By single sign-on, as ${role}` });
}
