import { beforeEach, describe, expect, it } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { ensureDataSource } from '@/lib/staging/data-sources';
import { moveMap, setMapActive } from './arrange-maps';
import { deleteMap } from './delete-map';
import { findMapByName, getMap } from './find-map';
import { listMaps } from './list-maps';
import { printMapFile } from './map-file';
import { listMapVersions, restoreMapVersion } from './map-versions';
import { saveMap } from './save-map';
import { uploadMap } from './upload-map';

useDatabase();

const ida = { ...COMMAND_LINE, name: 'Ida Voss' };
const omar = { ...COMMAND_LINE, name: 'Omar Teal' };
const key = { source: 'u_id', target: 'employee_number', coalesce: true };
const definition = (more = {}) => ({ name: 'feed', target: 'person', fields: [key], ...more });
let stagingTableId = 0;
const save = (more = {}, options = {}) =>
  saveMap({ stagingTableId, definition: definition(more), actor: ida, ...options });

beforeEach(async () => {
  await lines('delete from rowgate.run; delete from rowgate.transform_map; delete from rowgate.audit_entry');
  ({ stagingTableId } = await ensureDataSource('feed', ida));
});

describe('saving', () => {
  it('makes a version only when something changed', async () => {
    const fields = [{ ...key, values: { longer: 'a', b: 'c' }, dateFormat: undefined }];
    const first = await save({ fields });
    expect(await save({ fields, timeZone: 'UTC' })).toEqual(first);
    expect(await save({ copyEmptyFields: true })).toEqual({ id: first.id, version: 2 });
    expect(await lines("select action from rowgate.audit_entry where action like '% map' order by id")).toEqual([
      'Made map',
      'Saved map',
    ]);
  });

  it('makes one map when several processes save it at once', async () => {
    const saved = await Promise.all([save(), save(), save()]);
    expect(saved).toEqual([saved[0], saved[0], { id: saved[0].id, version: 1 }]);
  });

  it('lets only one of two admins save over the same version, and names the other', async () => {
    const { id: mapId } = await save();
    const edit = (actor) => save({ nullValue: actor.name }, { mapId, baseVersion: 1, actor });
    const results = await Promise.allSettled([edit(ida), edit(omar)]);
    const { savedBy, version, definition } = await getMap(mapId);
    expect([version, definition.nullValue]).toEqual([2, savedBy]);
    expect(results.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
      expect.stringContaining(`${savedBy} saved version 2`),
    ]);
  });

  it('never takes over another map by its name', async () => {
    await save();
    const other = await save({ name: 'other' });
    const elsewhere = await ensureDataSource('elsewhere', ida);
    for (const options of [{ baseVersion: 0 }, { mapId: other.id }, { stagingTableId: elsewhere.stagingTableId }]) {
      await expect(save({ nullValue: '-' }, options)).rejects.toThrow('already named “feed”');
    }
    expect((await findMapByName('feed')).version).toBe(1);
  });

  it('renames a map', async () => {
    const { id } = await save();
    await save({ name: 'renamed' }, { mapId: id, baseVersion: 1 });
    expect([await findMapByName('feed'), (await findMapByName('renamed')).id]).toEqual([undefined, id]);
  });
});

describe('versions', () => {
  it('says what each changed', async () => {
    const { id } = await save({ fields: [key, { source: 'u_tel', target: 'phone' }] });
    const fields = [
      { ...key, caseSensitive: true },
      { source: 'u_mail', target: 'email', copyEmpty: true },
    ];
    await save(
      { fields, timeZone: 'Europe/Berlin', scripts: [{ when: 'onBefore', script: 'ignore = true' }] },
      { actor: omar },
    );
    const [second, first] = await listMapVersions(id, 2);
    expect([second.savedBy, first.changes]).toEqual(['Omar Teal', []]);
    expect(second.changes).toEqual([
      { subject: 'timeZone', before: 'UTC', after: 'Europe/Berlin' },
      { subject: 'employee_number · caseSensitive', before: 'false', after: 'true' },
      { subject: 'email', before: null, after: 'from u_mail, copyEmpty' },
      { subject: 'phone', before: 'from u_tel', after: null },
      { subject: 'onBefore script', before: null, after: 'ignore = true' },
    ]);
  });

  it('pages without losing the change at the edge of a page', async () => {
    for (let version = 1; version <= 22; version++) await save({ nullValue: `v${version}` });
    const { id } = await findMapByName('feed');
    expect((await listMapVersions(id, 22)).at(-1)).toMatchObject({
      version: 3,
      changes: [{ before: 'v2', after: 'v3' }],
    });
    expect((await listMapVersions(id, 2)).map(({ version }) => version)).toEqual([2, 1]);
  });

  it('restores one as a new version, unless someone saved meanwhile', async () => {
    const { id: mapId } = await save();
    await save({ name: 'renamed', copyEmptyFields: true }, { mapId });
    await expect(restoreMapVersion({ mapId, version: 1, baseVersion: 1 }, omar)).rejects.toThrow('saved version 2');
    await restoreMapVersion({ mapId, version: 1, baseVersion: 2 }, omar);
    expect(await getMap(mapId)).toMatchObject({ name: 'renamed', version: 3, definition: { copyEmptyFields: false } });
  });
});

it('runs new maps last, and lets them be moved and switched off', async () => {
  const [a, , c] = [await save({ name: 'a' }), await save({ name: 'b' }), await save({ name: 'c' })];
  await moveMap(c.id, 'earlier', ida);
  await moveMap(a.id, 'earlier', ida);
  await setMapActive(a.id, false, ida);
  const [{ maps }] = await listMaps();
  expect(maps.map(({ name, active }) => `${name} ${active}`)).toEqual(['a false', 'c true', 'b true']);
});

it('deletes a map only once no run is using it, and keeps the run', async () => {
  const { id } = await save();
  await lines(`with run as (
      insert into rowgate.run (row_count, dry_run, origin, counts, started_by) values (1, false, 'console', '{}', 'Ida') returning id)
    insert into rowgate.run_step (run_id, step, map_id, map_name, map_version, target, counts)
    select id, 0, ${id}, 'feed', 1, 'person', '{}' from run`);
  await expect(deleteMap(id, ida)).rejects.toThrow('is using this map');
  await lines("update rowgate.run set status = 'committed'");
  await deleteMap(id, ida);
  expect(await lines('select map_id, map_name from rowgate.run_step')).toEqual(['∅|feed']);
});

it('makes the same map again from its map file, and registers the target', async () => {
  await lines('create table person (id serial primary key, employee_number text)');
  const { definition } = await getMap((await save({ nullValue: 'NULL' })).id);
  const file = printMapFile(definition);
  expect(JSON.parse(file)).toEqual({ name: 'feed', target: 'person', nullValue: 'NULL', fields: [key] });
  await expect(uploadMap(stagingTableId, file, ida)).rejects.toThrow('already named');
  await deleteMap((await findMapByName('feed')).id, ida);
  expect((await getMap((await uploadMap(stagingTableId, file, ida)).id)).definition).toEqual(definition);
  expect(await lines('select table_name from rowgate.target_table')).toEqual(['person']);
});
