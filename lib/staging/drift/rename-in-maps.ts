import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { findMapsOfStagingTable } from '@/lib/maps/find-map';
import { saveMap } from '@/lib/maps/save-map';
import { sourceIndex } from '@/lib/transform/map-names';
import { getImportSet } from '../import-sets';
import { getStagingTable } from '../staging-columns';
import { withColumnsRenamed } from './map-columns';

export interface RenameInput {
  importSetId: number;
  /** From the name of a column that the set lacks to the name of one that it has. */
  renames: { from: string; to: string }[];
}

/** Points the set's active maps at renamed columns, each in a new version. Answers how many maps changed. */
export async function renameInMaps({ importSetId, renames }: RenameInput, actor: Actor): Promise<number> {
  const { stagingTableId, columns } = await getImportSet(importSetId);
  const unknown = renames.find(({ to }) => !columns.some(({ name }) => name === to));
  if (unknown) throw new RowgateError('invalid', `This import set has no column ${unknown.to}. Choose one of its own.`);
  const table = await getStagingTable(stagingTableId);

  function rename(source: string): string {
    if (sourceIndex(columns, source) >= 0) return source;
    const name = table.columns[sourceIndex(table.columns, source)]?.name ?? source;
    return renames.find(({ from }) => from === name)?.to ?? source;
  }

  let changed = 0;
  for (const map of (await findMapsOfStagingTable(stagingTableId)).filter(({ active }) => active)) {
    const definition = withColumnsRenamed(map.definition, rename);
    const saved = await saveMap({ stagingTableId, mapId: map.id, baseVersion: map.version, definition, actor });
    if (saved.version !== map.version) changed++;
  }
  return changed;
}
