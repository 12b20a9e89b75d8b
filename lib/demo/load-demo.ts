import { eq } from 'drizzle-orm';
import { db, rawSql } from '@/db/connection';
import { LOCK_SPACES } from '@/db/locks';
import { transformMaps } from '@/db/schema/maps';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { memoryFile } from '@/lib/formats/memory-file';
import { saveMap } from '@/lib/maps/save-map';
import { ensureDataSource } from '@/lib/staging/data-sources';
import { stageFile } from '@/lib/staging/stage-file';
import { registerTable } from '@/lib/targets/register-table';
import { DEMO_FILE, DEMO_HEADERS, DEMO_ROWS, DEMO_SOURCE } from './demo-feed';
import { createDemoTables, DEMO_TABLES } from './demo-tables';
import { findDemo } from './find-demo';

/** Makes whatever is missing of the demo's tables, feed and maps. What is there stays as it is. */
export async function loadDemo(actor: Actor): Promise<void> {
  await rawSql().begin(async (lock) => {
    const [{ locked }] = await lock`select pg_try_advisory_xact_lock(${LOCK_SPACES.demo}::int, 0) as locked`;
    if (!locked) throw new RowgateError('conflict', 'The demo is being loaded. Try again in a moment.');
    await db().transaction(createDemoTables);
    for (const { name } of DEMO_TABLES) await registerTable(name, actor);
    await loadFeedAndMaps(actor);
    await recordAudit(actor, { action: 'Loaded the demo', subject: DEMO_SOURCE, link: '/demo' });
  });
}

async function loadFeedAndMaps(actor: Actor): Promise<void> {
  const { importSetId, lessons } = await findDemo();
  const { id: dataSourceId, stagingTableId } = await ensureDataSource(
    DEMO_SOURCE,
    actor,
    lessons.find(({ saved }) => saved)?.saved?.stagingTableId,
  );
  if (importSetId === undefined) {
    const text = [DEMO_HEADERS, ...DEMO_ROWS.map(({ cells }) => cells)].map((cells) => `${cells.join(',')}\n`).join('');
    await stageFile({ dataSourceId, file: memoryFile(DEMO_FILE, text), actor });
  }
  for (const { map, sound } of lessons.filter(({ saved }) => !saved)) {
    const { id } = await saveMap({ stagingTableId, definition: map, actor, baseVersion: 0 });
    // Running the import set runs every active map, one after another.
    await db().update(transformMaps).set({ active: sound }).where(eq(transformMaps.id, id));
  }
}
