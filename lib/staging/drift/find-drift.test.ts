import { expect, test } from 'vitest';
import { useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { getMap } from '@/lib/maps/find-map';
import { saveMap } from '@/lib/maps/save-map';
import { loadText } from '../testing/upload';
import { findColumnDrift } from './find-drift';
import { renameInMaps } from './rename-in-maps';

useDatabase();

const ROWS = '1,Voss,Sales,y\n2,Teal,Legal,n\n3,Holt,Finance,y\n';

async function feedWithMap(fields, scripts = []) {
  const first = await loadText('a.csv', `Id,Last name,Dept,Active\n${ROWS}`, 'feed');
  const definition = { name: `map ${first.id}`, target: 'person', fields, scripts };
  const map = await saveMap({ stagingTableId: first.stagingTableId, definition, actor: COMMAND_LINE });
  return { first, map, next: (text) => loadText('b.csv', text, first.dataSourceId) };
}

test('a first file, and the same columns in another order, are no drift', async () => {
  const { first, next } = await feedWithMap([{ source: 'dept', target: 'team' }]);
  expect(await findColumnDrift(first)).toBeNull();
  expect(await findColumnDrift(await next('Dept,Active,Id,LAST NAME\nSales,y,1,Voss\n'))).toBeNull();
});

test('a rename is told by its values or its name, and an unrelated new column is not taken for one', async () => {
  const { map, next } = await feedWithMap([{ source: 'Dept', target: 'team' }]);
  const drift = await findColumnDrift(await next('Id,Org unit,LastName,Remote\n1,Sales,Park,y\n2,Legal,Novak,n\n'));
  expect(drift.lost).toMatchObject([
    { name: 'u_dept', maps: [{ id: map.id, onlyInScript: false }], likely: { to: 'u_org_unit', evidence: 'values' } },
    { name: 'u_last_name', maps: [], likely: { to: 'u_lastname', evidence: 'name' } },
    { name: 'u_active', maps: [], likely: null },
  ]);
  expect(drift.added.map(({ label }) => label)).toEqual(['Org unit', 'LastName', 'Remote']);
});

test('a map that is still broken a file later is still offered the new name', async () => {
  const { next } = await feedWithMap([{ source: 'u_dept', target: 'team' }]);
  await next(`Id,Last name,Unit,Active\n${ROWS}`);
  const drift = await findColumnDrift(await next(`Id,Last name,Unit,Active\n${ROWS}`));
  expect(drift).toMatchObject({ added: [], lost: [{ name: 'u_dept', likely: { to: 'u_unit' } }] });
});

test('a rename reaches fields and scripts in one new version, and nothing that only looks alike', async () => {
  const script = (name) =>
    `target.u_dept = source.${name} + source['${name}'] + source.getValue("${name}") + source.u_id`;
  const { map, next } = await feedWithMap(
    [{ source: 'Dept', target: 'u_dept' }],
    [{ when: 'onBefore', script: script('u_dept') }],
  );
  const set = await next(`Id,Last name,Unit,Active\n${ROWS}`);
  const rename = (to) => renameInMaps({ importSetId: set.id, renames: [{ from: 'u_dept', to }] }, COMMAND_LINE);
  await expect(rename('u_nothing')).rejects.toThrow('has no column u_nothing');
  expect([await rename('u_unit'), await rename('u_unit')]).toEqual([1, 0]);
  expect(await getMap(map.id)).toMatchObject({
    version: 2,
    definition: { fields: [{ source: 'u_unit', target: 'u_dept' }], scripts: [{ script: script('u_unit') }] },
  });
  expect((await findColumnDrift(set)).lost).toMatchObject([{ name: 'u_dept', maps: [] }]);
});
