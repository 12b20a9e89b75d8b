import { afterAll, beforeAll, expect, test } from 'vitest';
import { useDatabase } from '@/db/testing/database';
import { numbered } from '@/lib/transform/testing/run-feed';
import { check, connectSource, stagedRows } from '../testing/connected-source';
import { expectCutToApplyNothing } from '../testing/cut-wire';
import { BASE_DN, ldapPerson, startLdapServer } from '../testing/ldap-server';

useDatabase();
let server: Awaited<ReturnType<typeof startLdapServer>>;
beforeAll(async () => {
  const more = ['mail: a@example.test', 'mail: b@example.test', 'jpegPhoto:: /9j/AA==', 'userPassword: hidden'];
  server = await startLdapServer([ldapPerson('ada', ...more), ...numbered(599, (n) => ldapPerson(`u${n}`))]);
});
afterAll(() => server.stop());

const connection = (settings = {}, secrets = server.secrets) => ({
  settings: { ...server.settings, pageSize: 100, ...settings },
  secrets,
});
const load = async (settings, test = false) => (await connectSource(connection(settings))).load(test);

test('every page is read over TLS, with lists and binary values and without passwords', async () => {
  const rows = await stagedRows(await load({}));
  expect(rows).toHaveLength(600);
  expect(rows[0]).toEqual({
    dn: `uid=ada,${BASE_DN}`,
    objectClass: '["inetOrgPerson"]',
    uid: 'ada',
    cn: 'ada',
    sn: 'Test',
    mail: '["a@example.test","b@example.test"]',
    jpegPhoto: '/9j/AA==',
  });
});

test('a test load over StartTLS takes 20 entries, and a named attribute that is absent is blank', async () => {
  const rows = await stagedRows(await load({ tls: 'starttls', port: server.plainPort, attributes: 'UID, mail' }, true));
  expect([rows.length, rows[1]]).toEqual([20, { dn: `uid=u1,${BASE_DN}`, UID: 'u1', mail: '' }]);
});

test('a check says what is wrong', async () => {
  expect((await check(connection())).message).toContain('uid=ada');
  await expect(check(connection({ caCertificate: '' }))).rejects.toThrow(/private authority/);
  await expect(check(connection({}, { password: 'wrong' }))).rejects.toThrow(/refused the bind DN/);
  await expect(check(connection({}, { password: '' }))).rejects.toThrow(/Enter the password/);
  await expect(check(connection({ baseDn: `ou=none,${BASE_DN}` }))).rejects.toThrow(/no entry at the search base/);
});

test('a result that the server cuts short fails the load', async () => {
  expect(await load({ bindDn: '', pageSize: 4 })).toMatchObject({
    state: 'failed',
    message: expect.stringMatching(/cut the result short/),
  });
});

test.each(['tls', 'starttls'])('a connection (%s) cut mid-transfer applies nothing', (tls) =>
  expectCutToApplyNothing({
    port: tls === 'tls' ? server.settings.port : server.plainPort,
    connection: (port) => connection({ port, tls }),
    count: 600,
    columns: ['uid', 'cn'],
  }),
);
