import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { memoryFile } from '@/lib/formats/memory-file';
import { createDataSource } from './data-sources';
import { readRows } from './read-rows';
import { stageFile } from './stage-file';

useDatabase();

async function stage(text, options = undefined) {
  const source = await createDataSource('feed', COMMAND_LINE);
  const file = memoryFile('feed.csv', Buffer.from(text));
  return stageFile({ dataSourceId: source.id, file, options, actor: COMMAND_LINE });
}

test('a file is staged with its columns, lines, reading and hash', async () => {
  const text = `Id;Note\n007;"two\nlines"\n${'8;x\n'.repeat(400_000)}`;
  const set = await stage(text);
  expect(set).toMatchObject({
    state: 'loaded',
    rowCount: 400_001,
    columns: [
      { name: 'u_id', label: 'Id' },
      { name: 'u_note', label: 'Note' },
    ],
    reading: { format: 'delimited', delimiter: ';' },
    fileHash: createHash('sha256').update(text).digest('hex'),
  });
  expect(await readRows(set.id, [1, 2])).toEqual([
    { row: 1, line: 2, cells: ['007', 'two\nlines'] },
    { row: 2, line: 4, cells: ['8', 'x'] },
  ]);
});

test('a NUL in a title line that is reported does not stop the load', async () => {
  const set = await stage('Ti\0tle\nId,Name\n1,Ada\n', { encoding: 'utf-8', format: 'delimited', headerRow: 2 });
  expect(set).toMatchObject({ state: 'loaded', reading: { notes: [expect.any(String)] } });
});

test.each([
  ['', /has no rows/],
  ['Id,Name\n', /has no rows/],
  ['Id,Name\n1,"Ada\n', /quote/],
])('%j fails, and its set says why', async (text, reason) => {
  await expect(stage(text)).rejects.toThrow(reason);
  const [latest] = await lines('select state, message from rowgate.import_set order by id desc limit 1');
  expect(latest).toMatch(/^failed\|/);
  expect(latest).toMatch(reason);
});
