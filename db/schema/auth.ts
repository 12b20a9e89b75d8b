import { boolean, index, integer, text } from 'drizzle-orm/pg-core';
import type { Role } from '@/lib/auth/actor';
import { createdAt, moment, table } from './namespace';

// The first four tables have the fields that better-auth expects.
const commonFields = () => ({
  id: text('id').primaryKey(),
  createdAt: createdAt(),
  updatedAt: moment('updated_at').notNull().defaultNow(),
});

export const users = table('auth_user', {
  ...commonFields(),
  name: text('name').notNull(),
  email: text('email').notNull().unique(),
  emailVerified: boolean('email_verified').notNull().default(false),
  image: text('image'),
  role: text('role').$type<Role>().notNull().default('support'),
  disabled: boolean('disabled').notNull().default(false),
  lastSignInAt: moment('last_sign_in_at'),
});

const userId = () =>
  text('user_id')
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' });

export const sessions = table(
  'auth_session',
  {
    ...commonFields(),
    userId: userId(),
    token: text('token').notNull().unique(),
    expiresAt: moment('expires_at').notNull(),
    ipAddress: text('ip_address'),
    userAgent: text('user_agent'),
  },
  (session) => [index().on(session.userId)],
);

export const accounts = table(
  'auth_account',
  {
    ...commonFields(),
    userId: userId(),
    accountId: text('account_id').notNull(),
    providerId: text('provider_id').notNull(),
    password: text('password'),
    accessToken: text('access_token'),
    refreshToken: text('refresh_token'),
    idToken: text('id_token'),
    accessTokenExpiresAt: moment('access_token_expires_at'),
    refreshTokenExpiresAt: moment('refresh_token_expires_at'),
    scope: text('scope'),
  },
  (account) => [index().on(account.userId)],
);

export const verifications = table('auth_verification', {
  ...commonFields(),
  identifier: text('identifier').notNull(),
  value: text('value').notNull(),
  expiresAt: moment('expires_at').notNull(),
});

/** Generated once, and shared by every process of an install. */
export const installSecrets = table('install_secret', {
  name: text('name').primaryKey(),
  value: text('value').notNull(),
});

export const setupLinks = table('setup_link', {
  tokenHash: text('token_hash').primaryKey(),
  expiresAt: moment('expires_at').notNull(),
});

export const passwordAttempts = table('password_attempt', {
  email: text('email').primaryKey(),
  count: integer('count').notNull(),
  expiresAt: moment('expires_at').notNull(),
});
