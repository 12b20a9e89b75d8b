import { getImportSet } from '@/lib/staging/import-sets';
import { loadCatalog } from '@/lib/targets/catalog';
import { findTable } from '@/lib/targets/find-table';
import { firstRows } from '../first-rows';
import { columnOf, findSource } from '../map-fields';
import type { FieldMap } from '../schema';
import { type Evidence, sampleSources } from './evidence';
import { proposeField, proposeFields } from './propose-fields';
import { sampleRecords } from './sample-records';

const SAMPLED_ROWS = 1000;

async function gatherEvidence(importSetId: number, target: string): Promise<Evidence> {
  const [set, catalog] = await Promise.all([getImportSet(importSetId), loadCatalog()]);
  const table = findTable(catalog, target);
  const names = new Set([table.name, ...table.columns.flatMap(({ reference }) => reference?.table ?? [])]);
  const records = await Promise.all(
    [...names].map(async (name) => [name, await sampleRecords(catalog[name])] as const),
  );
  const sources = sampleSources(set.columns, await firstRows(set, SAMPLED_ROWS));
  return { table, catalog, sources, records: new Map(records) };
}

/** Proposes a whole map's fields from an import set's headers and first rows. */
export async function suggestFields(importSetId: number, target: string): Promise<FieldMap[]> {
  return proposeFields(await gatherEvidence(importSetId, target));
}

/** Proposes the settings of the field map for `field`, among columns and fields that a person has paired. */
export async function suggestSettings(
  importSetId: number,
  target: string,
  fields: Pick<FieldMap, 'source' | 'target'>[],
  field: string,
): Promise<FieldMap | null> {
  const evidence = await gatherEvidence(importSetId, target);
  const pairs = fields.flatMap((each) => {
    const source = findSource(evidence.sources, each.source);
    const column = columnOf(evidence.table, each.target);
    return source && column ? { source, column } : [];
  });
  const pair = pairs.find(({ column }) => column.name === field);
  return pair ? proposeField(pair, pairs, evidence) : null;
}
