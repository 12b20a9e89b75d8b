import { expect, test } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { findImportSet } from './import-sets';
import { previewImportSet, previewReading } from './preview-reading';
import { reloadImportSet } from './reload-import-set';
import { getStagingTable } from './staging-columns';
import { loaded, loadText } from './testing/upload';

useDatabase();

const names = ({ columns }) => columns.map(({ name }) => name);
const reload = (set, options) => reloadImportSet({ importSetId: set.id, options }, COMMAND_LINE);

test('a preview reads the stored file with other settings, and says what is wrong with bad ones', async () => {
  const set = await loadText('a.txt', `Id~Name\n${'1~Ida\n'.repeat(30)}`, 'previewed');
  const [good, bad] = await Promise.all([
    previewImportSet(set.id, { delimiter: '~' }),
    previewImportSet(set.id, { encoding: 'morse' }),
  ]);
  expect(names(good)).toEqual(['u_id', 'u_name']);
  expect(good.rows).toHaveLength(20);
  expect(good.rows[0]).toEqual({ row: 1, line: 2, cells: ['1', 'Ida'] });
  expect(bad).toMatchObject({ rows: [], problem: expect.stringContaining('morse') });
});

test('a preview that takes too long is stopped, and the next one works', async () => {
  const set = await loadText('fixed.txt', 'E00001Ida\nE00002Omar\n', 'scripted');
  const endless = { uploadId: set.uploadId, options: { script: 'for (;;);' }, knownColumns: [] };
  await expect(previewReading(endless, 50)).rejects.toThrow('too long to preview');
  const preview = await previewImportSet(set.id, { script: 'result.addRow({ name: line.substring(6) })' });
  expect(preview.rows.map(({ cells }) => cells)).toEqual([['Ida'], ['Omar']]);
});

test('reading again replaces a misread set and its columns, and later files are read the same way', async () => {
  const misread = await loadText('a.txt', 'Id~Name\n1~Ida\n', 'tilde');
  expect(names(misread)).toEqual(['u_id_name']);
  const mended = await loaded(await reload(misread, { delimiter: '~' }));
  expect(names(mended)).toEqual(['u_id', 'u_name']);
  expect(await findImportSet(misread.id)).toBeUndefined();
  expect(names(await getStagingTable(mended.stagingTableId))).toEqual(['u_id', 'u_name']);
  expect(names(await loadText('b.txt', 'Id~Name\n2~Omar\n', mended.dataSourceId))).toEqual(['u_id', 'u_name']);
  await expect(reload(misread, {})).rejects.toThrow('already been replaced');
});

test('a column that another set has stays in the staging table', async () => {
  const first = await loadText('a.csv', 'Id,Name\n1,Ida\n', 'shared');
  await loadText('b.csv', 'Id,Team\n1,Sales\n', first.dataSourceId);
  await reload(first, { delimiter: '~' });
  expect(names(await getStagingTable(first.stagingTableId))).toEqual(['u_id', 'u_team']);
});

test('a set that has runs is kept', async () => {
  const set = await loadText('a.csv', 'Id\n1\n', 'has runs');
  await lines(`insert into rowgate.run (import_set_id, row_count, dry_run, origin, counts, started_by)
    values (${set.id}, 1, true, 'console', '{}', 'Ada')`);
  await reload(set, { headerRow: 0 });
  expect(await findImportSet(set.id)).toMatchObject({ rowCount: 1 });
});
