import type { Actor } from '@/lib/auth/actor';
import { registerTable } from '@/lib/targets/register-table';
import { parseMapFile } from './map-file';
import { saveMap } from './save-map';

/** Makes a new map from a map file, and registers its target. It never replaces a map. */
export async function uploadMap(stagingTableId: number, text: string, actor: Actor): Promise<{ id: number }> {
  const definition = parseMapFile(text);
  const target = await registerTable(definition.target, actor);
  return saveMap({ stagingTableId, definition: { ...definition, target }, actor, baseVersion: 0 });
}
