import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { spawnRowgate } from './testing/rowgate-process';

const folder = mkdtempSync(join(tmpdir(), 'rowgate-peek-'));
afterAll(() => rmSync(folder, { recursive: true }));

function peek(content, ...flags) {
  writeFileSync(join(folder, 'feed'), content);
  return spawnRowgate(['peek', join(folder, 'feed'), ...flags]).ended;
}

test('shows 20 rows unless told, with a cell for every column', async () => {
  const lines = `${'{"id":1}\n'.repeat(30)}{"name":"Ida"}`;
  expect(JSON.parse((await peek(lines, '--json')).stdout).rows).toHaveLength(20);
  const { columns, rows } = JSON.parse((await peek(lines, '--json', '--limit', '99')).stdout);
  expect(columns.map(({ name }) => name)).toEqual(['u_id', 'u_name']);
  expect([rows[0], rows[30]]).toEqual([
    ['1', ''],
    ['', 'Ida'],
  ]);
});

test('says how the file was read, and spells out control characters', async () => {
  const { stdout } = await peek('Staff export\nid;name\nE1;Ida\tVoss\u200b\n');
  expect(stdout).toMatch(/separator semicolon, header on line 2\n.*"Staff export"/);
  expect(stdout).toMatch(/3 +E1 +Ida\\tVoss\\u\{200b\}/);
});

test('a bad file is a failure, and a bad option is wrong usage', async () => {
  const { status, stdout } = await peek('id\n"E1', '--json');
  expect([status, JSON.parse(stdout).message]).toEqual([1, expect.stringMatching(/quoted value/)]);
  expect((await peek('id\nE1', '--format', 'pdf')).status).toBe(2);
});
