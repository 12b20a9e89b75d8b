import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { numbered, resetTables } from '@/lib/transform/testing/run-feed';
import { startAfresh } from '../save-connection';
import { check, connectSource, PERSON_TABLE, stagedRows } from '../testing/connected-source';
import { expectCutToApplyNothing } from '../testing/cut-wire';
import { startMariaDb, startPostgresSchema } from '../testing/sql-servers';

useDatabase();

describe.each([
  ['PostgreSQL', startPostgresSchema, 'timestamptz'],
  ['MariaDB', startMariaDb, 'timestamp(6) null'],
])('%s', (name, start, instant) => {
  let server: Awaited<ReturnType<typeof start>>;
  beforeAll(async () => {
    server = await start();
    await server.execute(`create table hr.worker (code varchar(20), name varchar(99), changed ${instant})`);
  });
  afterAll(() => server.stop());
  beforeEach(() => server.execute('delete from hr.worker'));

  const connection = (settings = {}) => ({
    settings: { ...server.settings, table: 'hr.worker', ...settings },
    secrets: server.secrets,
  });
  const TIME = '2027-01-02 10:00:00.123456';
  const add = (codes, time: string | null = TIME) =>
    server.execute(`insert into hr.worker values ${codes.map((code) => `('${code}', 'Zoë', ${time && `'${time}'`})`)}`);

  test('values keep their digits and types, and a test load takes 20 rows', async () => {
    await add(numbered(25, (n) => `00${n}`));
    const query = 'select code, name, changed, 12345678901234567890.10 as pay, null as note from hr.worker; ';
    const rows = await stagedRows(await (await connectSource(connection({ read: 'query', query }))).load(true));
    expect(rows).toHaveLength(20);
    expect(rows[0]).toEqual({
      code: '001',
      name: 'Zoë',
      changed: { type: 'date', text: '2027-01-02T10:00:00.123456Z' },
      pay: { type: 'number', text: '12345678901234567890.10' },
      note: '',
    });
  });

  test('a check names what is wrong, an empty result fails, and a query cannot write', async () => {
    expect((await check(connection())).message).toMatch(/code.*name.*changed/);
    await expect(check(connection({ watermarkColumn: 'when' }))).rejects.toThrow(/no column "when"/);
    await expect(check(connection({ tls: 'tls' }))).rejects.toThrow(/Reading from/);
    expect((await (await connectSource(connection())).load()).message).toMatch(/gave no rows/);
    await server.execute('create sequence hr.counter');
    const query = name === 'MariaDB' ? 'select nextval(hr.counter) as n' : "select nextval('hr.counter') as n";
    expect((await (await connectSource(connection({ read: 'query', query }))).load()).message).toMatch(/read.only/i);
  });

  test('the watermark moves only at the commit, loses no ties, and deactivates nobody', async () => {
    await resetTables(PERSON_TABLE);
    const source = await connectSource(connection({ watermarkColumn: 'changed' }));
    await source.mapToPeople();
    const codes = async () => (await stagedRows(await source.load())).map(({ code }) => code).sort();
    await add(['A'], '2027-01-01 00:00:00');
    await add(['B']);
    await add(['C'], null);
    await source.run(await source.load(), true);
    expect((await source.sync()).counts.inserted).toBe(3);
    expect((await source.load()).state).toBe('no_changes');

    await add(['tie']);
    await add(['blank'], null);
    expect(await codes()).toEqual(['blank', 'tie']);
    expect((await source.sync()).counts).toMatchObject({ inserted: 2, missing: 0 });
    expect(await lines('select count(*) from person where active')).toEqual(['5']);
    await startAfresh(source.id, COMMAND_LINE);
    expect(await codes()).toHaveLength(5);
  });

  test('a connection cut mid-transfer applies nothing', async () => {
    await add(numbered(4500, (n) => `E${n}`));
    await expectCutToApplyNothing({
      port: server.settings.port,
      connection: (port) => connection({ port }),
      count: 4500,
    });
  });

  if (name === 'MariaDB') {
    test('TLS works with the server’s authority', async () => {
      const { caCertificate } = server as Awaited<ReturnType<typeof startMariaDb>>;
      expect((await check(connection({ tls: 'tls', caCertificate }))).message).toMatch(/Signed in/);
    });
  }
});
