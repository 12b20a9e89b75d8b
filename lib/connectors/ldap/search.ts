import {
  Client,
  FilterParser,
  PagedResultsControl,
  ResultCodeError,
  SearchRequest,
  type SearchResponse,
  StatusCodeParser,
} from 'ldapts';
import { RowgateError } from '@/lib/errors';
import type { SettingsOf } from '../settings';
import { tlsOptions } from '../tls-options';
import { type Access, CONNECT_TIMEOUT_MS } from '../types';

export type Ldap = SettingsOf<'ldap'>;

const CUT_SHORT = 'The directory cut the result short, so nothing was loaded.';
const MESSAGES_BY_CODE: Record<number, string> = {
  3: `${CUT_SHORT} Raise its time limit for this account, or narrow the filter.`,
  4: `${CUT_SHORT} Raise its size limit for this account, or narrow the filter.`,
  11: `${CUT_SHORT} Lower the page size, or raise the directory’s limits for this account.`,
  32: 'The directory has no entry at the search base, or this account may not see it.',
  49: 'The directory refused the bind DN or its password.',
};

/** The part of ldapts that sends one request. Its own paging takes an empty page for the last, which loses entries. */
interface Wire {
  _nextMessageId(): number;
  _send(request: SearchRequest): Promise<SearchResponse>;
}

export function attributeNames(list: string): string[] {
  return list.split(/[\s,]+/).filter(Boolean);
}

export async function* searchPages(
  access: Access<Ldap>,
  ended: AbortSignal,
  size: number,
): AsyncGenerator<SearchResponse> {
  const { baseDn: baseDN, scope, filter, attributes } = access.settings;
  const search = {
    baseDN,
    scope,
    filter: FilterParser.parseString(filter),
    attributes: attributeNames(attributes),
  };
  try {
    const wire = (await signIn(access, ended)) as unknown as Wire;
    let cookie: Buffer | undefined;
    do {
      const controls = [new PagedResultsControl({ value: { size, cookie } })];
      const request = new SearchRequest({ ...search, messageId: wire._nextMessageId(), controls });
      // The library's default is 10 s.
      request.timeLimit = 0;
      const page = await wire._send(request);
      if (page.status !== 0) throw StatusCodeParser.parse(page);
      yield page;
      cookie = page.controls?.find((control) => control instanceof PagedResultsControl)?.value?.cookie;
    } while (cookie?.length);
  } catch (error) {
    const message = error instanceof ResultCodeError && MESSAGES_BY_CODE[error.code];
    throw message ? new RowgateError('invalid', message) : error;
  }
}

async function signIn({ settings, secrets }: Access<Ldap>, ended: AbortSignal): Promise<Client> {
  const { host, port, tls, bindDn } = settings;
  // A directory takes a name with no password as an anonymous visit, and may then show only some entries.
  if (bindDn && !secrets.password) throw new RowgateError('invalid', 'Enter the password of the bind DN.');
  const client = new Client({
    url: `${tls === 'tls' ? 'ldaps' : 'ldap'}://${host.includes(':') ? `[${host}]` : host}:${port}`,
    tlsOptions: tls === 'tls' ? tlsOptions(settings) : undefined,
    connectTimeout: CONNECT_TIMEOUT_MS,
  });
  ended.addEventListener('abort', () => void client.unbind().catch(() => {}));
  if (tls === 'starttls') await client.startTLS(tlsOptions(settings));
  await client.bind(bindDn, secrets.password ?? '');
  return client;
}
