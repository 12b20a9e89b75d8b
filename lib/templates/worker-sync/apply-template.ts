import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { freeMapName } from '@/lib/maps/draft-map';
import { parseMap } from '@/lib/maps/parse-map';
import { saveMap } from '@/lib/maps/save-map';
import { getImportSet } from '@/lib/staging/import-sets';
import { getStagingTable } from '@/lib/staging/staging-columns';
import { loadCatalog } from '@/lib/targets/catalog';
import { addField } from '@/lib/targets/design/add-field';
import { fieldDesignSchema } from '@/lib/targets/design/schema';
import { findRegisteredTable, findTable } from '@/lib/targets/find-table';
import type { Catalog } from '@/lib/targets/types';
import { checkMap } from '@/lib/transform/check-map';
import { buildMap } from './build-map';
import { type GroupTables, groupScripts, SYNCED_BY } from './group-scripts';
import { makeTables, newGroupTables } from './make-tables';
import { memberLinks } from './propose';
import type { WorkerSync } from './schema';

/** Makes the tables that are wanted and the map that keeps them in step with a feed of workers. Answers the map's id. */
export async function applyWorkerSync(sync: WorkerSync, actor: Actor): Promise<number> {
  const [set, catalog] = await Promise.all([getImportSet(sync.importSetId), loadCatalog()]);
  const unknown = Object.values(sync.columns).find((name) => name && !set.columns.some((one) => one.name === name));
  if (unknown) throw new RowgateError('invalid', `This import set has no column ${unknown}. Reload the page.`);
  const staging = await getStagingTable(set.stagingTableId);
  const map = buildMap(sync, await freeMapName(staging.label, sync.table));
  const groups = sync.groupsFrom.length > 0 && (sync.memberTable ? linksOf(sync, catalog) : newGroupTables(sync));
  const definition = parseMap({ ...map, scripts: groups ? groupScripts(sync, groups, staging.name) : [] });
  const problems = sync.isNew ? [] : checkMap(definition, catalog, set.columns);
  if (problems.length) throw new RowgateError('invalid', problems.map(({ message }) => message).join(' '));

  await makeTables(sync, set, actor);
  if (groups && sync.memberTable && !catalog[groups.members].columns.some(({ name }) => name === SYNCED_BY))
    await addField(groups.members, fieldDesignSchema.parse({ name: SYNCED_BY, type: 'text' }), actor);
  return (await saveMap({ stagingTableId: staging.id, definition, actor, baseVersion: 0 })).id;
}

function linksOf({ memberTable, table }: WorkerSync, catalog: Catalog): GroupTables {
  const members = findRegisteredTable(catalog, memberTable);
  const links = memberLinks(members, table);
  if (!links?.group.reference)
    throw new RowgateError('invalid', `${members.name} needs one reference to ${table} and one to a table of groups.`);
  const groups = findTable(catalog, links.group.reference.table);
  return {
    members: members.name,
    person: links.person,
    group: links.group.name,
    groups: groups.name,
    groupName: groups.displayColumn,
  };
}
