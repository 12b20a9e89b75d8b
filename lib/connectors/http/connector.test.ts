import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { useDatabase } from '@/db/testing/database';
import { csv, numbered } from '@/lib/transform/testing/run-feed';
import { check, connectSource, stagedRows } from '../testing/connected-source';
import { expectCutToApplyNothing } from '../testing/cut-wire';
import { startWebServer } from '../testing/web-server';
import { nextLink } from './pages';
import { follow, retryWait } from './request';

useDatabase();

const serve: typeof startWebServer = async (answer) => {
  const server = await startWebServer(answer);
  onTestFinished(server.stop);
  return server;
};
const load = async (settings, secrets = {}, test = false) =>
  (await connectSource({ settings: { kind: 'http', ...settings }, secrets })).load(test);
const PEOPLE = numbered(250, (n) => ({ code: `E${n}`, name: `Person ${n}` }));

/** Gives at most 100 rows, whatever is asked for. */
function paged({ searchParams }, response) {
  const start = Number(searchParams.get('offset') ?? searchParams.get('cursor') ?? 0);
  const next = start + 100 < PEOPLE.length ? start + 100 : null;
  if (next) response.setHeader('link', `<?offset=0>; rel="first", <?offset=${next}>; rel="next"`);
  return { warnings: [], data: { items: PEOPLE.slice(start, start + 100) }, next_cursor: next };
}

test.each(['link', 'cursor', 'offset'])('pages are followed by %s', async (paging) => {
  const { url } = await serve(paged);
  expect(await stagedRows(await load({ url, paging }))).toEqual(PEOPLE);
  expect(await stagedRows(await load({ url, paging }, {}, true))).toHaveLength(20);
});

test('numbers keep their digits, and nested fields get columns', async () => {
  const { url } = await serve((_, response) => response.end('[{"id":12345678901234567890,"at":{"city":"Oslo"}}]'));
  expect(await stagedRows(await load({ url, paging: 'link' }))).toEqual([
    { id: { type: 'number', text: '12345678901234567890' }, 'at.city': 'Oslo' },
  ]);
});

test.each([
  ['status 404', (response) => response.writeHead(404).end()],
  ['no list at "data.items"', () => ({ error: 'busy' })],
  ['ends too soon', (response) => response.end('{"data":{"items":[{"code":"E1"}')],
  ['repeats an earlier page', () => ({ data: { items: PEOPLE.slice(0, 100) } })],
])('a second page fails the load: %s', async (problem, second) => {
  const { url } = await serve((at, response) => (at.search ? second(response) : paged(at, response)));
  const { state, message } = await load({ url, paging: 'link' });
  expect([state, message]).toEqual(['failed', expect.stringMatching(`^Page 2 failed.*${problem}`)]);
});

test('a first page does not pass for the whole list when paging is set wrongly', async () => {
  const { url } = await serve(paged);
  const settings = { kind: 'http', url, paging: 'cursor', cursorField: 'after' };
  await expect(check({ settings })).rejects.toThrow(/has "next_cursor", so more pages follow/);
  const unlinked = await serve(() => ({ rows: PEOPLE, has_more: true }));
  expect((await load({ url: unlinked.url, paging: 'link' })).message).toMatch(/more pages follow/);
});

test('a busy server is asked again, four times at most, and a missing file is no file', async () => {
  const statuses = [429, 503, 200, 503, 503, 503, 503, 404];
  const { url } = await serve((_, response) =>
    response
      .writeHead(statuses.shift() ?? 0, { 'retry-after': 0, 'content-encoding': 'gzip' })
      .end(gzipSync('code\nE1\n')),
  );
  expect(await stagedRows(await load({ url }))).toEqual([{ code: 'E1' }]);
  expect((await load({ url })).message).toMatch(/status 503/);
  expect((await load({ url })).state).toBe('no_file');
});

test('waits, links and redirects are read as their standards say', () => {
  expect([retryWait('7', 1), retryWait(new Date(9000).toUTCString(), 1, 4000), retryWait(undefined, 3)]).toEqual([
    7000, 5000, 2000,
  ]);
  expect(() => retryWait('3600', 1)).toThrow(/wait of 3600 s/);
  expect(nextLink('</a,b>; title="x, <y>"; rel=prev, </c>; REL="last next"')).toBe('/c');
  expect(() => follow(new URL('https://example.test'), 'http://example.test')).toThrow(/not HTTPS/);
});

test.each([
  ['basic', { password: 'pass:word' }, 'authorization', `Basic ${btoa('ada:pass:word')}`],
  ['bearer', { token: 'the-token' }, 'authorization', 'Bearer the-token'],
  ['header', { token: 'the-token' }, 'x-api-key', 'the-token'],
])('%s credentials follow neither a redirect nor a link to another server', async (auth, secrets, header, value) => {
  const seen: unknown[] = [];
  const other = await serve(({ pathname }, _, { headers }) => {
    seen.push(headers[header]);
    return [{ code: pathname }];
  });
  const { url } = await serve(({ pathname }, response, { headers }) => {
    seen.push(headers[header]);
    if (pathname === '/moved') response.writeHead(302, { location: other.url }).end();
    else response.setHeader('link', `<${other.url}>; rel=next`);
    return [{ code: 'own' }];
  });
  for (const path of ['/moved', '/linked']) await load({ url: url + path, auth, user: 'ada', paging: 'link' }, secrets);
  expect(seen).toEqual([value, undefined, value, undefined]);
});

test('OAuth finds its token endpoint, and renews a token that has run out', async () => {
  const unused: string[] = [];
  const issuer = await serve(async ({ pathname, origin }, response, request) => {
    if (pathname === '/.well-known/openid-configuration') return { token_endpoint: `${origin}/token` };
    const isRight =
      request.headers.authorization === `Basic ${btoa('rowgate:client-secret')}` &&
      (await text(request)) === 'grant_type=client_credentials&scope=people';
    if (!isRight) return response.writeHead(401).end();
    return { access_token: unused[unused.push(crypto.randomUUID()) - 1] };
  });
  const { url } = await serve((at, response, { headers }) =>
    headers.authorization === `Bearer ${unused.pop()}` ? paged(at, response) : response.writeHead(401).end(),
  );
  const settings = {
    url,
    paging: 'link',
    auth: 'oauth',
    oauthUrl: issuer.url,
    clientId: 'rowgate',
    oauthScope: 'people',
  };
  expect(await stagedRows(await load(settings, { clientSecret: 'client-secret' }))).toEqual(PEOPLE);
  expect((await load(settings, { clientSecret: 'mistaken' })).message).toMatch(/token answered with status 401/);
  const moved = await serve(({ pathname }, response) =>
    response.writeHead(302, { location: issuer.url + pathname }).end(),
  );
  expect((await load({ ...settings, oauthUrl: moved.url }, { clientSecret: 'client-secret' })).message).toMatch(
    /has moved/,
  );
});

test.each(['file', 'link'])('a connection (%s) cut mid-transfer applies nothing', async (paging) => {
  const file = csv('code,name', ...PEOPLE.map(({ code, name }) => `${code},${name}`));
  const { port } = await serve((at, response) => (paging === 'file' ? response.end(file) : paged(at, response)));
  const connection = (port) => ({ settings: { kind: 'http', url: `http://127.0.0.1:${port}/people.csv`, paging } });
  await expectCutToApplyNothing({ port, connection, count: 250 });
});
