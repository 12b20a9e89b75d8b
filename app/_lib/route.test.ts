import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { useDatabase } from '@/db/testing/database';
import { addUser, browserOf } from '@/lib/auth/testing/people';
import { RowgateError } from '@/lib/errors';
import { returnPath } from './return-path';
import { route } from './route';

useDatabase();
afterEach(() => vi.unstubAllEnvs());

const cookies = { nobody: '' };
beforeAll(async () => {
  for (const role of ['admin', 'analyst', 'support'])
    cookies[role] = (await browserOf(await addUser(role, role))).get('cookie');
});

function post({ as = 'admin', permission = 'manage', headers = {}, handler = async () => new Response() }) {
  const request = new Request('http://localhost:3000/api/x', {
    method: 'POST',
    headers: { host: 'localhost:3000', cookie: cookies[as], ...headers },
  });
  return route(permission, handler)(request, { params: Promise.resolve({}) });
}

test.each([
  ['read', [401, 200, 200, 200]],
  ['review', [401, 200, 200, 403]],
  ['manage', [401, 200, 403, 403]],
])('%s is answered by role', async (permission, expected) => {
  const answers = await Promise.all(Object.keys(cookies).map((as) => post({ as, permission })));
  expect(answers.map(({ status }) => status)).toEqual(expected);
});

test.each([
  ['http://localhost:3000', 200],
  ['https://rowgate.example.test', 200],
  ['http://localhost:3001', 403],
  ['https://other.example.test', 403],
  ['null', 403],
])('a post from %s gets %i', async (origin, status) => {
  vi.stubEnv('ROWGATE_URL', 'https://rowgate.example.test/');
  expect((await post({ headers: { origin } })).status).toBe(status);
});

test('an error written for the user is passed on', async () => {
  const answer = await post({ handler: () => Promise.reject(new RowgateError('conflict', 'That name is taken.')) });
  expect([answer.status, await answer.json()]).toEqual([409, { code: 'conflict', error: 'That name is taken.' }]);
});

test('any other error goes only to the log, under a reference that the user sees', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  const cause = new Error('relation "salaries" does not exist');
  const { error } = await (await post({ handler: () => Promise.reject(cause) })).json();
  expect(error).not.toContain('salaries');
  expect(log).toHaveBeenCalledWith(expect.stringContaining(error.match(/[0-9a-f]{8}/)[0]), cause);
  log.mockRestore();
});

test('signing in returns only to a page of this console', () => {
  expect(returnPath('/runs/7?row=3')).toBe('/runs/7?row=3');
  for (const next of [
    '//example.test',
    '/\\example.test',
    '/\t/example.test',
    'https://example.test',
    ['/runs'],
    undefined,
  ]) {
    expect(returnPath(next)).toBe('/');
  }
});
