import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { csv, field, key, resetTables } from '@/lib/transform/testing/run-feed';
import { spawnRowgate } from './testing/rowgate-process';

useDatabase();

const folder = mkdtempSync(join(tmpdir(), 'rowgate-import-'));
const path = (name) => join(folder, name);
const MAP = { name: 'things', target: 'thing', fields: [key('code'), field('size')] };

afterAll(() => rmSync(folder, { recursive: true }));
beforeEach(() =>
  resetTables(
    "create table thing (id serial primary key, code text, size int); insert into thing (code) values ('T'), ('t')",
  ),
);

function rowgateImport(text, flags, map = MAP) {
  writeFileSync(path('feed.csv'), text);
  writeFileSync(path('map.json'), `\ufeff${JSON.stringify(map)}`);
  return spawnRowgate(['import', path('feed.csv'), '--map', path('map.json'), ...flags]).ended;
}

test('it prints one object, writes a line a row, and ends with 4 when a row needs a person', async () => {
  const { status, stdout } = await rowgateImport(csv('code,size', 'A,1', 'B,big'), [
    '--json',
    '--rows',
    path('rows.jsonl'),
  ]);
  expect(status).toBe(4);
  expect(JSON.parse(stdout)).toEqual({
    importSet: expect.stringMatching(/^ISET001\d{4}$/),
    run: expect.any(Number),
    status: 'committed',
    message: null,
    guards: [],
    counts: { inserted: 1, updated: 0, ignored: 0, skipped: 0, error: 1, missing: 0 },
  });
  expect(
    readFileSync(path('rows.jsonl'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { row: 1, state: 'inserted', reason: null, flags: [], targetId: '3', message: null },
    {
      row: 2,
      state: 'error',
      reason: 'invalid_value',
      flags: [],
      targetId: null,
      message: expect.stringContaining('big'),
    },
  ]);
});

test('a held run ends with 3, says why, and goes through with --approve', async () => {
  const held = await rowgateImport(csv('code,size', 'T,1'), []);
  expect(held.status).toBe(3);
  expect(held.stdout).toMatch(/several records.*\n.*--approve/);
  expect(await lines('select count(size) from thing')).toEqual(['0']);
  expect((await rowgateImport(csv('code,size', 'T,1'), ['--approve'])).status).toBe(0);
  expect(await lines('select size from thing order by id')).toEqual(['1', '∅']);
});

test('an invalid map and an unwritable --rows fail before anything is applied', async () => {
  const invalid = await rowgateImport(csv('code,size', 'A,1'), ['--json'], { ...MAP, colour: 'red' });
  expect(invalid.status).toBe(1);
  expect(JSON.parse(invalid.stdout)).toMatchObject({ status: 'failed', message: expect.stringContaining('colour') });
  const unwritable = await rowgateImport(csv('code,size', 'A,1'), ['--rows', path('no/such/folder')]);
  expect(unwritable.status).toBe(1);
  expect(await lines('select count(*) from thing')).toEqual(['2']);
});

test('--rows never overwrites the file that is imported', async () => {
  const text = csv('code,size', 'A,1');
  const { status, stdout } = await rowgateImport(text, ['--json', '--rows', path('feed.csv')]);
  expect(status).toBe(1);
  expect(JSON.parse(stdout).message).toMatch(/would overwrite/);
  expect(readFileSync(path('feed.csv'), 'utf8')).toBe(text);
});
