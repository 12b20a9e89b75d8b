import { COMMAND_LINE } from '@/lib/auth/actor';
import { memoryFile } from '@/lib/formats/memory-file';
import { parseMap } from '@/lib/maps/parse-map';
import { saveMap } from '@/lib/maps/save-map';
import { ensureDataSource } from '@/lib/staging/data-sources';
import { stageFile } from '@/lib/staging/stage-file';
import { registerTable } from '@/lib/targets/register-table';
import { createRun } from '@/lib/transform/create-run';

const actor = COMMAND_LINE;

/** Stages `csv` under the first map's name, and queues a run of the maps as the console would, waking no worker. */
export async function queueRun(csv, maps, { dryRun = false } = {}) {
  const source = await ensureDataSource(maps[0].name, actor);
  const mapIds = [];
  for (const map of maps) {
    await registerTable(map.target, actor);
    mapIds.push((await saveMap({ stagingTableId: source.stagingTableId, definition: parseMap(map), actor })).id);
  }
  const set = await stageFile({ dataSourceId: source.id, file: memoryFile('feed.csv', Buffer.from(csv)), actor });
  return createRun({ importSetId: set.id, mapIds, dryRun, origin: 'console', actor });
}
