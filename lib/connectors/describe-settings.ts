import type { ConnectionInput, Kind, SecretName, Settings, SettingsOf } from './settings';

export const KIND_LABELS: Record<Kind, string> = {
  sftp: 'SFTP',
  postgres: 'PostgreSQL',
  mysql: 'MySQL or MariaDB',
  ldap: 'LDAP',
  http: 'HTTP or REST',
  script: 'Script',
};

const HTTP_SECRETS: Record<SettingsOf<'http'>['auth'], SecretName[]> = {
  none: [],
  basic: ['password'],
  bearer: ['token'],
  header: ['token'],
  oauth: ['clientSecret'],
};

/** The secrets that these settings use. No others are kept. */
export function secretNamesOf(settings: Settings): SecretName[] {
  if (settings.kind === 'script') return [];
  if (settings.kind === 'http') return HTTP_SECRETS[settings.auth];
  if (settings.kind === 'ldap' && !settings.bindDn) return [];
  return settings.kind === 'sftp' && settings.auth === 'key' ? ['privateKey', 'passphrase'] : ['password'];
}

/** The server, without anything that could be private, such as a query string. */
export function addressOf(settings: Settings): string {
  if (settings.kind === 'script') return 'the script';
  return settings.kind === 'http' ? (URL.parse(settings.url)?.origin ?? '') : `${settings.host}:${settings.port}`;
}

/** Who gets to see the secrets. When this changes, the saved ones are not used. */
export function recipientOf({ settings, relayId }: Pick<ConnectionInput, 'settings' | 'relayId'>): string {
  const { tls, caCertificate, oauthUrl } = settings as Record<string, unknown>;
  return JSON.stringify([settings.kind, addressOf(settings), relayId, tls, caCertificate, oauthUrl]);
}

/** What is read. When this changes, the watermark and the list of imported files start afresh. */
export function subjectOf(settings: Settings): string {
  const { folder, database, read, table, query, watermarkColumn, changesOnly } = settings as Record<string, unknown>;
  const rows = read === 'query' ? query : table;
  // A server that has moved still holds the files that were imported from it.
  const server = settings.kind === 'sftp' ? folder : addressOf(settings);
  return JSON.stringify([settings.kind, server, database, rows, watermarkColumn, changesOnly]);
}
