import { appendFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { loadImportSet } from '@/lib/staging/load-import-set';
import { reloadImportSet } from '@/lib/staging/reload-import-set';
import { approveRun } from '@/lib/transform/approve-run';
import { discardRun } from '@/lib/transform/discard-run';
import { executeRun } from '@/lib/transform/execute-run';
import { csv, numbered, resetTables } from '@/lib/transform/testing/run-feed';
import { archiveImportedFiles } from '../loads/archive-files';
import { executeLoad } from '../loads/execute-load';
import { getLoad, updateLoad } from '../loads/request-load';
import { setFileAside } from '../loads/set-aside';
import { runTask } from '../run-task';
import { check, connectSource, PERSON_TABLE, stagedRows } from '../testing/connected-source';
import { expectCutToApplyNothing } from '../testing/cut-wire';
import { startSftpServer } from '../testing/sftp-server';
import { matchesPattern } from './choose-files';

useDatabase();
let server: Awaited<ReturnType<typeof startSftpServer>>;
beforeAll(async () => {
  server = await startSftpServer();
});
afterAll(() => server.stop());
beforeEach(async () => {
  for (const name of readdirSync(server.folder)) rmSync(join(server.folder, name), { recursive: true });
  await resetTables(PERSON_TABLE);
});

const people = (count) => csv('code,name', ...numbered(count, (n) => `E${n},Person ${n}`));
const connection = (settings = {}) => ({ settings: { ...server.settings, ...settings }, secrets: server.secrets });
const files = () =>
  readdirSync(server.folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.csv'))
    .map((path) => path.replace(/\d{4}-\d\d-\d\d/, 'DAY'))
    .sort();
async function feed(settings = {}) {
  const source = await connectSource(connection(settings));
  await source.mapToPeople();
  return source;
}

test('the host key is shown before signing in, and another key fails the load', async () => {
  expect((await check(connection({ hostKey: '' }))).untrustedHostKey).toBe(server.settings.hostKey);
  await expect(connectSource(connection({ hostKey: '' }))).rejects.toThrow(/host key/);
  expect(await check(connection())).toEqual({ message: 'Signed in. 0 files match *.csv.' });
  const load = await (await feed({ hostKey: 'SHA256:another' })).load();
  expect(load).toMatchObject({ state: 'failed', message: expect.stringContaining('not the pinned SHA256:another') });
  await expect(check(connection({ folder: join(server.folder, 'none') }))).rejects.toThrow(/would not list/);
});

test('files load oldest first, and move only after their commit', async () => {
  const source = await feed();
  expect(await source.load()).toMatchObject({ state: 'no_file', importSetId: null });
  server.put('z.csv', people(30));
  server.put('a.csv', people(31));

  const trial = await source.load(true);
  expect(await stagedRows(trial)).toHaveLength(20);
  await source.run(trial);
  const [first, twin] = [await source.load(), await source.load()];
  expect(first).toMatchObject({ state: 'loaded', more: true, file: { name: 'z.csv' } });
  await source.run(first, true);
  await archiveImportedFiles();
  expect(files()).toEqual(['a.csv', 'z.csv']);

  expect((await source.run(first)).status).toBe('committed');
  expect((await source.run(twin)).message).toMatch(/already been imported/);
  // The file is still there, as after a crash between the commit and the move.
  expect(await source.load()).toMatchObject({ more: false, file: { name: 'a.csv' } });
  await archiveImportedFiles();
  await updateLoad(first.id, { archive: 'due' });
  await archiveImportedFiles();
  expect(files()).toEqual(['a.csv', 'archive/DAY/z.csv']);
});

test('a held file stays, is not fetched again, and moves when its run is approved', async () => {
  const source = await feed();
  server.put('people.csv', people(40));
  await source.sync();
  await archiveImportedFiles();
  server.put('people.csv', people(5));
  const held = await source.sync();
  await archiveImportedFiles();
  expect([held.status, files()]).toEqual(['held', ['archive/DAY/people.csv', 'people.csv']]);
  expect((await source.load()).state).toBe('no_file');
  await executeRun(await approveRun(held.id, COMMAND_LINE));
  await archiveImportedFiles();
  expect(files()).toEqual(['archive/DAY/people (2).csv', 'archive/DAY/people.csv']);
});

test('a discarded file stays out after its import set is deleted, and an admin can set a file aside', async () => {
  const source = await feed({ archiveFolder: '' });
  server.put('1.csv', people(40));
  await source.sync();
  server.put('2.csv', people(5));
  await discardRun((await source.sync()).id, COMMAND_LINE);
  await lines('delete from rowgate.import_set');
  server.put('3.csv', 'other\ncolumns\n');
  expect((await source.sync()).status).toBe('failed');
  const again = await source.load();
  expect(again.file?.name).toBe('3.csv');
  await setFileAside(again.id, COMMAND_LINE);
  expect((await source.load()).state).toBe('no_file');
});

test('a failed move is recorded and tried again, and never takes a newer file of the same name', async () => {
  const source = await feed();
  server.put('people.csv', people(3));
  writeFileSync(join(server.folder, 'archive'), 'in the way');
  const load = await source.load();
  await source.run(load);
  await archiveImportedFiles();
  expect(await getLoad(load.id)).toMatchObject({ archive: 'failed', archiveError: expect.stringMatching(/folder/) });
  rmSync(join(server.folder, 'archive'));
  server.put('people.csv', people(4));
  await archiveImportedFiles();
  expect([(await getLoad(load.id)).archive, files()]).toEqual(['done', ['people.csv']]);
});

test('a file that cannot be parsed is set aside, and a file read again still counts as imported', async () => {
  const source = await feed({ archiveFolder: '' });
  server.put('cut.csv', 'code,name\nE1,"Ada');
  server.put('whole.csv', people(30));
  expect(await source.load()).toMatchObject({ state: 'failed', more: true });
  const { importSetId } = await source.load(true);
  const whole = await reloadImportSet({ importSetId: importSetId as number }, COMMAND_LINE);
  await loadImportSet(whole.id);
  await source.run({ importSetId: whole.id });
  expect([(await source.load()).state, files()]).toEqual(['no_file', ['cut.csv', 'whole.csv']]);
});

test('a file that is fresh, or grows while it is read, is left alone', async () => {
  writeFileSync(join(server.folder, 'people.csv'), people(3));
  expect((await (await feed({ settleSeconds: 3600 })).load()).state).toBe('being_written');
  const types: string[] = [];
  for await (const frame of runTask({ ...connection(), action: 'fetch', passOver: [] })) {
    if (frame.type === 'bytes') appendFileSync(join(server.folder, 'people.csv'), 'E4,Late\n');
    types.push(frame.type);
  }
  expect(types).toEqual(['file', 'bytes', 'nothing']);
});

test('a load whose worker died after staging is not staged twice', async () => {
  server.put('people.csv', people(3));
  const load = await (await feed()).load();
  await updateLoad(load.id, { state: 'loading' });
  expect(await executeLoad(load.id)).toMatchObject({ state: 'loaded', importSetId: load.importSetId });
  expect(await lines('select count(*) from rowgate.import_set')).toEqual(['1']);
});

test('a connection cut mid-transfer applies nothing', () =>
  expectCutToApplyNothing({
    port: server.settings.port,
    connection: (port) => connection({ port }),
    count: 5000,
    beforeLoad: () => server.put('people.csv', people(5000)),
  }));

test.each([
  ['HR_01.CSV', 'hr_??.csv', true],
  ['hrXcsv', 'hr.csv', false],
  ['a (1).csv', 'a (*).csv', true],
  ['hr.csv.filepart', 'hr*', false],
  ['.hr.csv', '*.csv', false],
])('%s against %s: %s', (name, pattern, matches) => expect(matchesPattern(name, pattern)).toBe(matches));
