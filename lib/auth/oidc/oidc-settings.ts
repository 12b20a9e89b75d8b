import { RowgateError } from '@/lib/errors';
import { decryptSecret, encryptSecret } from '@/lib/secrets/secret-box';
import { readSection, saveSection } from '@/lib/settings/sections';
import type { Actor } from '../actor';
import type { OidcSettings } from './schema';

/** Safe to hand to a page. */
export type ShownOidcSettings = Omit<OidcSettings, 'clientSecret'>;

const DISCOVERY_TIMEOUT_MS = 10_000;

export const discoveryUrlOf = (issuer: string): string =>
  `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;

export async function readOidcSettings(): Promise<ShownOidcSettings | undefined> {
  const saved = await readSection<OidcSettings>('oidc');
  if (!saved) return undefined;
  const { clientSecret: _, ...shown } = saved;
  return shown;
}

export async function openOidcSettings(): Promise<OidcSettings | undefined> {
  const saved = await readSection<OidcSettings>('oidc');
  return saved && { ...saved, clientSecret: decryptSecret(saved.clientSecret) };
}

/** Null turns single sign-on off. */
export async function saveOidcSettings(given: OidcSettings | null, actor: Actor): Promise<void> {
  if (!given) return saveSection('oidc', null, actor, 'Single sign-on is off');
  const saved = await readSection<OidcSettings>('oidc');
  const kept = saved?.issuer === given.issuer && saved.clientId === given.clientId && saved.clientSecret;
  const clientSecret = given.clientSecret ? encryptSecret(given.clientSecret) : kept;
  if (!clientSecret)
    throw new RowgateError('invalid', 'Enter the client secret. A saved one is never sent to another issuer.');
  await checkIssuer(given.issuer);
  const roles = Object.entries(given.roles).map(([role, values]) => `${role}: ${values.join(', ') || 'nobody'}`);
  await saveSection(
    'oidc',
    { ...given, clientSecret },
    actor,
    `Single sign-on by ${given.issuer}; ${roles.join('; ')}`,
  );
}

async function checkIssuer(issuer: string): Promise<void> {
  const url = discoveryUrlOf(issuer);
  const found = await fetch(url, { signal: AbortSignal.timeout(DISCOVERY_TIMEOUT_MS) })
    .then((response) => response.json())
    .catch(() => undefined);
  if (!found?.authorization_endpoint || !found.jwks_uri)
    throw new RowgateError('invalid', `No OpenID configuration was found at ${url}. Check the issuer.`);
}
