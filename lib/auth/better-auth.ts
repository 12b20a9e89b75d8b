import { createHash } from 'node:crypto';
import { type Auth, type BetterAuthOptions, betterAuth } from 'better-auth';
import { drizzleAdapter } from 'better-auth/adapters/drizzle';
import { nextCookies } from 'better-auth/next-js';
import { db } from '@/db/connection';
import { accounts, sessions, users, verifications } from '@/db/schema/auth';
import { installSecret } from './install-secret';
import { PASSWORD_LENGTH } from './schemas';

const SESSION_SECONDS = 7 * 24 * 3600;

let instance: Auth | undefined;

export async function sharedOptions(): Promise<BetterAuthOptions> {
  const secret = process.env.ROWGATE_SECRET || (await installSecret('session'));
  return {
    secret,
    // Its scheme decides whether cookies are marked Secure.
    baseURL: process.env.ROWGATE_URL || 'http://127.0.0.1',
    database: drizzleAdapter(db(), {
      provider: 'pg',
      schema: { user: users, session: sessions, account: accounts, verification: verifications },
    }),
    session: { expiresIn: SESSION_SECONDS, disableSessionRefresh: true },
    // Cookies ignore ports, so two installs on one machine need different names.
    advanced: { cookiePrefix: `rowgate-${createHash('sha256').update(secret).digest('hex').slice(0, 6)}` },
    logger: { level: 'error' },
    telemetry: { enabled: false },
  };
}

/** Called only from the server. Its HTTP endpoints are not mounted, so none of them can be reached. */
export async function auth(): Promise<Auth> {
  instance ??= betterAuth<BetterAuthOptions>({
    ...(await sharedOptions()),
    emailAndPassword: { enabled: true, disableSignUp: true, maxPasswordLength: PASSWORD_LENGTH.max },
    plugins: [nextCookies()],
  });
  return instance;
}
