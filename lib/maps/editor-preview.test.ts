import { beforeAll, expect, it } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { stageCells } from '@/lib/staging/testing/stage';
import { registerTable } from '@/lib/targets/register-table';
import { previewForEditor } from './editor-preview';
import { withFormats } from './map-fields';
import { parseMap } from './parse-map';

useDatabase();

const key = { source: 'u_id', target: 'code', coalesce: true };
const mapOf = (...fields) => parseMap({ name: 'feed', target: 'person', fields: [key, ...fields] });
const textsOf = (diffs) => Object.fromEntries(diffs.map(({ field, after }) => [field, after.text]));

beforeAll(async () => {
  await lines(`create table department (id serial primary key, name text);
    create table person (id serial primary key, code text, department int references department, started date)`);
  await registerTable('person', COMMAND_LINE);
});

it('shows a row’s own record and the one that it creates, by name, and writes nothing', async () => {
  const set = await stageCells(['id', 'dept'], [['E1', 'Legal']]);
  const map = mapOf({ source: 'u_dept', target: 'department', choiceAction: 'create' });
  const [row] = (await previewForEditor(map, { importSetId: set.id, firstRow: 1 })).rows;
  expect([row.label, textsOf(row.diffs)]).toEqual(['E1', { code: 'E1', department: 'Legal' }]);
  expect(row.sideEffects.map(({ target, diffs }) => [target, textsOf(diffs)])).toEqual([
    ['department', { name: 'Legal' }],
  ]);
  expect(await lines('select count(*) from department')).toEqual(['0']);
});

it('settles a format by rows beyond the window, and that format reads the window the same', async () => {
  const rows = Array.from({ length: 50 }, (_, index) => [`E${index}`, index < 49 ? '05/06/2021' : '04/23/1988']);
  const window = { importSetId: (await stageCells(['id', 'start'], rows)).id, firstRow: 21 };
  const map = mapOf({ source: 'u_start', target: 'started' });
  const free = await previewForEditor(map, window);
  expect(free.formats.started).toEqual({ dateFormat: 'MM/dd/yyyy' });
  expect(free.rows.map(({ outcome }) => outcome.row)).toEqual(Array.from({ length: 20 }, (_, index) => 21 + index));
  const saved = await previewForEditor(withFormats(map, free.formats), window);
  expect(saved.rows.map(({ diffs }) => diffs)).toEqual(free.rows.map(({ diffs }) => diffs));
});

it('points at the field map that cannot run', async () => {
  const set = await stageCells(['id'], [['E1']]);
  const preview = await previewForEditor(mapOf({ source: 'u_start', target: 'started' }), {
    importSetId: set.id,
    firstRow: 1,
  });
  expect(preview).toMatchObject({ problems: [{ path: 'fields.1.source' }], rows: [] });
});

it('shows a link to a later row with its record, and says when that row is beyond the window', async () => {
  await lines('alter table person add manager int references person');
  const rows = Array.from({ length: 30 }, (_, index) => [`E${index}`, ['E5', 'E29'][index] ?? '']);
  const window = { importSetId: (await stageCells(['id', 'boss'], rows)).id, firstRow: 1 };
  const map = mapOf({ source: 'u_boss', target: 'manager', referenceField: 'code' });
  const [near, far] = (await previewForEditor(map, window)).rows;
  expect([near.diffs.map(({ field }) => field), near.sideEffects]).toEqual([['code', 'manager'], []]);
  expect(far.outcome).toMatchObject({ flags: [], message: expect.stringContaining('outside this preview') });
});
