import type { Kind } from '@/lib/connectors/settings';
import { type FieldSpec, is, type Section, secret } from './field-spec';

const HOST: FieldSpec = { name: 'host', label: 'Host', placeholder: 'server.example.com' };
const PORT: FieldSpec = { name: 'port', label: 'Port', control: 'number' };
const USER: FieldSpec = { name: 'user', label: 'User name' };
const PASSWORD = secret('password', 'Password');
const AUTHORITY: FieldSpec = {
  name: 'caCertificate',
  label: 'Certificate authority (optional)',
  hint: 'In PEM form. Needed only if a private authority signed the server’s certificate.',
  control: 'lines',
  when: ({ tls, url }) => tls !== 'none' && !String(url).startsWith('http:'),
};

const SFTP: Section[] = [
  {
    title: 'Server',
    fields: [
      HOST,
      PORT,
      USER,
      { name: 'auth', label: 'Sign in with', options: { password: 'A password', key: 'A private key' } },
      PASSWORD,
      secret('privateKey', 'Private key', { control: 'lines', hint: 'In OpenSSH or PEM form.' }),
      secret('passphrase', 'Passphrase (optional)'),
    ],
  },
  {
    title: 'Files',
    fields: [
      { name: 'folder', label: 'Folder', hint: 'A dot is the account’s home folder.' },
      { name: 'pattern', label: 'File pattern', hint: '* is any text. The oldest file loads first.' },
      {
        name: 'archiveFolder',
        label: 'Archive folder',
        hint: 'After the commit, a file moves to a dated folder in here. Empty, it stays.',
      },
      {
        name: 'settleSeconds',
        label: 'Seconds unchanged',
        hint: 'A newer file may still be being written, and is left alone.',
        control: 'number',
      },
    ],
  },
];

const DATABASE: Section[] = [
  {
    title: 'Server',
    fields: [
      HOST,
      PORT,
      USER,
      PASSWORD,
      { name: 'database', label: 'Database' },
      { name: 'tls', label: 'Encryption', options: { tls: 'TLS', none: 'None' } },
      AUTHORITY,
    ],
  },
  {
    title: 'Rows',
    fields: [
      { name: 'read', label: 'Read', options: { table: 'A table or view', query: 'A query' } },
      { name: 'table', label: 'Table', placeholder: 'hr.employee', when: is('read', 'table') },
      {
        name: 'query',
        label: 'Query',
        hint: 'One SELECT. It runs read-only.',
        control: 'lines',
        when: is('read', 'query'),
      },
      {
        name: 'watermarkColumn',
        label: 'Watermark column (optional)',
        hint: 'One that rises when a row changes. Later loads then take only the changes.',
        placeholder: 'updated_at',
      },
    ],
  },
];

const LDAP: Section[] = [
  {
    title: 'Server',
    fields: [
      HOST,
      PORT,
      { name: 'tls', label: 'Encryption', options: { tls: 'TLS (ldaps)', starttls: 'StartTLS', none: 'None' } },
      { name: 'bindDn', label: 'Bind DN', hint: 'Empty, the search is anonymous.' },
      PASSWORD,
      AUTHORITY,
    ],
  },
  {
    title: 'Search',
    fields: [
      { name: 'baseDn', label: 'Search base', placeholder: 'ou=people,dc=example,dc=com' },
      { name: 'scope', label: 'Depth', options: { sub: 'Everything below it', one: 'One level' } },
      { name: 'filter', label: 'Filter' },
      { name: 'pageSize', label: 'Entries on a page', control: 'number' },
      { name: 'attributes', label: 'Attributes', hint: 'With commas between. Empty, all of them.' },
      { name: 'listAttributes', label: 'List attributes', hint: 'Staged as a list even with one value.' },
      { name: 'binaryAttributes', label: 'Binary attributes', hint: 'Staged as Base64. The usual ones are known.' },
    ],
  },
];

const IS_PAGED = is('paging', 'link', 'cursor', 'offset');
const IS_OAUTH = is('auth', 'oauth');

const HTTP: Section[] = [
  {
    title: 'Server',
    fields: [
      {
        name: 'url',
        label: 'Address',
        placeholder: 'https://api.example.com/people',
        hint: 'It is not encrypted, so put no key in it.',
      },
      {
        name: 'auth',
        label: 'Sign in with',
        options: {
          none: 'Nothing',
          basic: 'A user name and password',
          bearer: 'A bearer token',
          header: 'A key in a header',
          oauth: 'OAuth 2 client credentials',
        },
      },
      { ...USER, when: is('auth', 'basic') },
      PASSWORD,
      { name: 'headerName', label: 'Header', when: is('auth', 'header') },
      secret('token', 'Token'),
      {
        name: 'oauthEndpoint',
        label: 'Token endpoint',
        options: { issuer: 'Discover it from an OIDC issuer', token: 'Enter it' },
        when: IS_OAUTH,
      },
      { name: 'oauthUrl', label: 'Address of the issuer or endpoint', when: IS_OAUTH },
      { name: 'clientId', label: 'Client ID', when: IS_OAUTH },
      secret('clientSecret', 'Client secret'),
      { name: 'oauthScope', label: 'Scope (optional)', when: IS_OAUTH },
      AUTHORITY,
    ],
  },
  {
    title: 'Rows',
    fields: [
      {
        name: 'paging',
        label: 'It answers with',
        options: {
          file: 'One file, in any format',
          link: 'JSON pages, with a Link header',
          cursor: 'JSON pages, with a cursor or next address',
          offset: 'JSON pages, by offset',
        },
      },
      { name: 'rowsField', label: 'Field with the rows (optional)', placeholder: 'data.items', when: IS_PAGED },
      { name: 'cursorField', label: 'Field with the next cursor', when: is('paging', 'cursor') },
      { name: 'cursorParameter', label: 'Cursor parameter', when: is('paging', 'cursor') },
      { name: 'offsetParameter', label: 'Offset parameter', when: is('paging', 'offset') },
      { name: 'limitParameter', label: 'Page size parameter', when: is('paging', 'offset') },
      { name: 'pageSize', label: 'Rows on a page', control: 'number', when: is('paging', 'offset') },
      { name: 'expand', label: 'Give nested fields columns of their own', control: 'switch', when: IS_PAGED },
    ],
  },
];

const SCRIPT: Section[] = [
  {
    title: 'Script',
    fields: [
      { name: 'script', label: 'Load script', control: 'script' },
      {
        name: 'changesOnly',
        label: 'It returns only what has changed',
        hint: 'It then gets last_success_import_time, and its later loads mark no records as missing.',
        control: 'switch',
      },
    ],
  },
];

export const SECTIONS: Record<Kind, Section[]> = {
  sftp: SFTP,
  postgres: DATABASE,
  mysql: DATABASE,
  ldap: LDAP,
  http: HTTP,
  script: SCRIPT,
};
