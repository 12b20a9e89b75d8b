import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '../actor';
import { changeAccess } from '../change-access';
import { recoverAdmin } from '../recover-admin';
import { findActor } from '../session';
import { startOidcServer } from '../testing/oidc-server';
import { addUser, browserOf } from '../testing/people';
import { readOidcSettings, saveOidcSettings } from './oidc-settings';
import { beginOidcSignIn, finishOidcSignIn } from './sign-in';

useDatabase();
let provider: Awaited<ReturnType<typeof startOidcServer>>;
beforeAll(async () => {
  provider = await startOidcServer();
});
afterAll(() => provider.stop());
beforeEach(async () => {
  await lines('truncate rowgate.auth_user cascade');
  await saveOidcSettings(provider.settings, COMMAND_LINE);
});

const cookiesOf = ({ headers }) =>
  new Headers({
    cookie: headers
      .getSetCookie()
      .map((cookie) => cookie.split(';')[0])
      .join('; '),
  });

async function signIn(claims, { isSameBrowser = true } = {}) {
  provider.claims = { sub: 'ada-1', email: 'ada@example.test', email_verified: true, groups: ['hr'], ...claims };
  const begun = await beginOidcSignIn('/runs');
  const answered = await fetch(begun.headers.get('location'), { redirect: 'manual' });
  const headers = isSameBrowser ? cookiesOf(begun) : {};
  const finished = await finishOidcSignIn(new Request(answered.headers.get('location'), { headers }));
  const to = new URL(finished.headers.get('location'), 'http://127.0.0.1');
  const browser = cookiesOf(finished);
  return { path: to.pathname, error: to.searchParams.get('error'), browser, actor: await findActor(browser) };
}

test('the claim gives its highest role at each sign-in, and losing it ends every session', async () => {
  const first = await signIn({ groups: ['desk', 'it-admins'], name: 'Ada Voss' });
  expect(first).toMatchObject({ path: '/runs', actor: { name: 'Ada Voss', role: 'admin' } });
  expect((await signIn({ groups: 'audit' })).actor).toMatchObject({ id: first.actor.id, role: 'analyst' });
  expect(await signIn({ groups: [] })).toMatchObject({ path: '/sign-in', error: 'no_role', actor: null });
  expect(await findActor(first.browser)).toBeNull();
  expect(await lines('select access_token, refresh_token, id_token from rowgate.auth_account')).toEqual(['∅|∅|∅']);
});

test.each([[undefined], [['sales']], [['IT-ADMINS']], ['not-it-admins']])(
  'the claim %j makes no account',
  async (groups) => {
    expect(await signIn({ groups })).toMatchObject({ error: 'no_role', actor: null });
    expect(await lines('table rowgate.auth_user')).toEqual([]);
  },
);

test('reads a nested claim', async () => {
  await saveOidcSettings({ ...provider.settings, clientSecret: '', roleClaim: 'realm.roles' }, COMMAND_LINE);
  expect((await signIn({ realm: { roles: ['desk'] } })).actor.role).toBe('support');
});

test('a password account is joined only through a verified email', async () => {
  const ada = await addUser('ada', 'admin');
  for (const email_verified of [false, 'false', undefined])
    expect(await signIn({ email_verified })).toMatchObject({ error: 'account_not_linked', actor: null });
  expect(await lines('select role from rowgate.auth_user')).toEqual(['admin']);
  expect((await signIn({})).actor).toMatchObject({ id: ada.id, role: 'analyst' });
});

test('two identities never share an account', async () => {
  expect((await signIn({ sub: 'first', email_verified: false })).actor.role).toBe('analyst');
  expect(await signIn({ sub: 'second', groups: ['it-admins'] })).toMatchObject({
    error: 'account_not_linked',
    actor: null,
  });
});

test('refuses a disabled user, a token for another client, and a sign-in begun elsewhere', async () => {
  expect((await signIn({ aud: 'another-client' })).actor).toBeNull();
  expect(await signIn({}, { isSameBrowser: false })).toMatchObject({ path: '/sign-in', actor: null });
  await changeAccess({ userId: (await signIn({})).actor.id, disabled: true }, COMMAND_LINE);
  expect(await signIn({})).toMatchObject({ error: 'disabled', actor: null });
});

test('an admin who never had a password can be given one', async () => {
  const { actor } = await signIn({});
  expect(await findActor(await browserOf(actor, await recoverAdmin(actor.email)))).toMatchObject({ role: 'admin' });
});

test('the secret is encrypted, and goes to no other issuer', async () => {
  const stored = await lines('select value from rowgate.setting union all select detail from rowgate.audit_entry');
  expect(JSON.stringify([stored, await readOidcSettings()])).not.toContain(provider.settings.clientSecret);
  const moved = { ...provider.settings, issuer: `${provider.settings.issuer}/other` };
  await expect(saveOidcSettings({ ...moved, clientSecret: '' }, COMMAND_LINE)).rejects.toThrow(
    'Enter the client secret',
  );
  await expect(saveOidcSettings(moved, COMMAND_LINE)).rejects.toThrow('No OpenID configuration');
});
