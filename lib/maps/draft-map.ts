import type { ImportSet } from '@/db/schema/staging';
import { getStagingTable } from '@/lib/staging/staging-columns';
import { findMapByName } from './find-map';
import { MAP_DEFAULTS } from './map-file';
import type { MapDefinition } from './schema';
import { suggestFields } from './suggest/suggest-fields';

const LONGEST_PART = 90;

/** A proposed map with a free name, not yet saved. It may have no fields. */
export async function draftMap(set: ImportSet, target: string): Promise<MapDefinition> {
  const [{ label }, fields] = await Promise.all([getStagingTable(set.stagingTableId), suggestFields(set.id, target)]);
  return { ...MAP_DEFAULTS, name: await freeMapName(label, target), target, fields };
}

export async function freeMapName(sourceLabel: string, target: string): Promise<string> {
  const plainName = `${sourceLabel.slice(0, LONGEST_PART)} to ${target.slice(0, LONGEST_PART)}`;
  let name = plainName;
  for (let count = 2; await findMapByName(name); count++) name = `${plainName} ${count}`;
  return name;
}
