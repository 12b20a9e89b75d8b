import { expect, test } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { resetTables } from '@/lib/transform/testing/run-feed';
import { check, connectSource, PERSON_TABLE, save, stagedRows } from '../testing/connected-source';

useDatabase();

const scripted = (script, changesOnly = false) => ({ settings: { kind: 'script', script, changesOnly } });
const people = (count) => `for (var n = 0; n < ${count}; n++) import_set_table.insert({ code: 'E' + n, name: 'N' });`;

test('ServiceNow’s template loads, and a test stops a script that has no end', async () => {
  const source = await connectSource(
    scripted(`(function loadData(import_set_table, data_source, import_log, last_success_import_time) {
      import_set_table.addColumn('note', 40);
      import_log.info('starting');
      for (;;) import_set_table.insert({ most: import_set_table.getMaximumRows(), tags: ['a'] });
    })(import_set_table, data_source, import_log, last_success_import_time);`),
  );
  const load = await source.load(true);
  const rows = await stagedRows(load);
  expect([rows.length, rows[0]]).toEqual([20, { note: '', most: { type: 'number', text: '20' }, tags: '["a"]' }]);
  expect(load.message).toBe('The script logged: starting');
  await expect(check(scripted('\nif ('))).rejects.toThrow(/line 2/);
});

test('a script that stops half way applies nothing', async () => {
  await resetTables(PERSON_TABLE);
  const source = await connectSource(scripted(people(7000)));
  await source.mapToPeople();
  await source.sync();
  await save(source.id, scripted(`${people(6900)}\nthrow new Error('cut');`));
  const load = await source.load();
  expect(load.message).toMatch(/line 2.*cut/);
  await expect(source.run(load)).rejects.toThrow(/failed to load/);
  expect(await lines('select count(*) from person where active')).toEqual(['7000']);
});

test('a script of changes is told when its last committed load began', async () => {
  await resetTables(PERSON_TABLE);
  const script = "import_set_table.insert({ code: last_success_import_time || 'never', name: 'N' })";
  const source = await connectSource(scripted(script, true));
  await source.mapToPeople();
  await source.load();
  await source.sync();
  expect((await source.sync()).counts).toMatchObject({ inserted: 1, missing: 0 });
  expect(await lines('select code from person order by id')).toEqual([
    'never',
    expect.stringMatching(/^\d{4}-.* \d\d:/),
  ]);
});
