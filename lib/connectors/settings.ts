import { z } from 'zod';

const line = z.string().trim().max(2000);
const required = (what: string) => line.min(1, `Enter ${what}.`);
const optional = line.default('');
const text = z.string().max(200_000).default('');
const host = required('the host').regex(/^[\w.:-]*$/, 'Enter only a name or an IP address, such as files.example.com.');
const port = z.int('Enter a port from 1 to 65535.').min(1).max(65_535);

export function isWebAddress(address: string): boolean {
  const url = URL.parse(address);
  return url !== null && /^https?:$/.test(url.protocol) && !url.username && !url.password;
}
export const WEB_ADDRESS = 'Enter an http:// or https:// address, with no user name or password in it.';

const sftp = z.strictObject({
  kind: z.literal('sftp'),
  host,
  port: port.default(22),
  user: required('the user name'),
  auth: z.enum(['password', 'key']).default('password'),
  /** As `ssh-keygen -l` prints it. Empty until an admin has seen and trusted it. */
  hostKey: optional,
  folder: required('the folder').default('.'),
  pattern: required('a file pattern').default('*.csv'),
  /** Inside `folder`, unless it starts with a slash. Empty, files stay where they are. */
  archiveFolder: line.default('archive'),
  /** How long a file must have gone unchanged. */
  settleSeconds: z.int('Enter a number of seconds.').min(0).max(86_400).default(60),
});

const database = <Kind extends string>(kind: Kind, defaultPort: number) =>
  z
    .strictObject({
      kind: z.literal(kind),
      host,
      port: port.default(defaultPort),
      database: required('the database'),
      user: required('the user name'),
      tls: z.enum(['tls', 'none']).default('tls'),
      caCertificate: text,
      read: z.enum(['table', 'query']).default('table'),
      table: optional,
      query: text,
      watermarkColumn: optional,
    })
    .refine(({ read, table }) => read !== 'table' || table, { path: ['table'], error: 'Enter the table.' })
    .refine(({ read, query }) => read !== 'query' || query.trim(), { path: ['query'], error: 'Enter the query.' });

const ldap = z.strictObject({
  kind: z.literal('ldap'),
  host,
  port: port.default(636),
  tls: z.enum(['tls', 'starttls', 'none']).default('tls'),
  caCertificate: text,
  /** Empty, the search is anonymous. */
  bindDn: optional,
  baseDn: required('where the search starts'),
  scope: z.enum(['sub', 'one']).default('sub'),
  filter: required('a filter').default('(objectClass=person)'),
  /** Names with commas between. Empty, all ordinary attributes. */
  attributes: optional,
  binaryAttributes: optional,
  /** Staged as a list even when they have one value. */
  listAttributes: line.default('member, memberOf, uniqueMember, objectClass'),
  pageSize: z.int('Enter a number of entries.').min(1).max(10_000).default(500),
});

const http = z
  .strictObject({
    kind: z.literal('http'),
    url: line.refine(isWebAddress, WEB_ADDRESS),
    caCertificate: text,
    auth: z.enum(['none', 'basic', 'bearer', 'header', 'oauth']).default('none'),
    user: optional,
    headerName: line.regex(/^[\w-]+$/, 'Enter a header’s name, such as X-API-Key.').default('X-API-Key'),
    oauthEndpoint: z.enum(['issuer', 'token']).default('issuer'),
    oauthUrl: optional,
    clientId: optional,
    oauthScope: optional,
    paging: z.enum(['file', 'link', 'cursor', 'offset']).default('file'),
    /** Where a page has its list of rows, such as `data.items`. Empty, it is found. */
    rowsField: optional,
    /** Whether nested objects become columns of their own. */
    expand: z.boolean().default(true),
    cursorField: required('where the page names the next').default('next_cursor'),
    cursorParameter: required('the parameter').default('cursor'),
    offsetParameter: required('the parameter').default('offset'),
    limitParameter: line.default('limit'),
    pageSize: z.int('Enter a number of rows.').min(1).max(100_000).default(500),
  })
  .refine(({ auth, user }) => auth !== 'basic' || user, { path: ['user'], error: 'Enter the user name.' })
  .refine(({ auth, clientId }) => auth !== 'oauth' || clientId, { path: ['clientId'], error: 'Enter the client ID.' })
  .refine(({ auth, oauthUrl }) => auth !== 'oauth' || isWebAddress(oauthUrl), {
    path: ['oauthUrl'],
    error: WEB_ADDRESS,
  });

const script = z.strictObject({
  kind: z.literal('script'),
  script: z.string().min(1, 'Enter the script.').max(200_000),
  /** Gives the script `last_success_import_time`, so that its later loads are no full feeds. */
  changesOnly: z.boolean().default(false),
});

/** Everything about a connection that may be shown. */
export const settingsSchema = z.discriminatedUnion('kind', [
  sftp,
  database('postgres', 5432),
  database('mysql', 3306),
  ldap,
  http,
  script,
]);

const secret = z.string().max(20_000).optional();
export const secretsSchema = z.strictObject({
  password: secret,
  privateKey: secret,
  passphrase: secret,
  token: secret,
  clientSecret: secret,
});

export type Settings = z.output<typeof settingsSchema>;
export type Kind = Settings['kind'];
export type SettingsOf<Wanted extends Kind> = Extract<Settings, { kind: Wanted }>;
export type Secrets = z.output<typeof secretsSchema>;
export type SecretName = keyof Secrets;

/** A connection as a form sends it. A secret that is left out keeps its saved value. */
export const connectionInputSchema = z.object({
  settings: settingsSchema,
  secrets: secretsSchema.default({}),
  relayId: z.int32().nullable().default(null),
});
export type ConnectionInput = z.output<typeof connectionInputSchema>;
