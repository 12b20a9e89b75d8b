import { and, eq } from 'drizzle-orm';
import { db } from '@/db/connection';
import { type ImportSet, importSetProfiles } from '@/db/schema/staging';
import { decodeBlock } from './block-codec';
import { ColumnProfiler } from './column-profiler';
import { scanBlocks } from './scan-blocks';
import { sharedWork } from './shared-work';
import { type ColumnProfile, cellText } from './types';

const MEMORY_BYTES = 48 * 2 ** 20;

const recentProfile = sharedWork<ColumnProfile[]>(4);

/** A profile of each column over all the set's rows. It is worked out on first use, so imports do not pay for it. */
export async function profileImportSet(set: ImportSet): Promise<ColumnProfile[]> {
  const [saved] = await db()
    .select()
    .from(importSetProfiles)
    .where(and(eq(importSetProfiles.importSetId, set.id), eq(importSetProfiles.rowCount, set.rowCount)));
  return saved?.columns ?? recentProfile([set.id, set.loadedAt, set.rowCount], () => profileAndSave(set));
}

async function profileAndSave(set: ImportSet): Promise<ColumnProfile[]> {
  const profilers = set.columns.map(({ name }) => new ColumnProfiler(name, MEMORY_BYTES / set.columns.length));
  for await (const block of scanBlocks(set.id)) {
    for (const cells of decodeBlock(block.cells)) {
      for (let index = 0; index < profilers.length; index++) profilers[index].add(cellText(cells[index]));
    }
  }
  const profile = { rowCount: set.rowCount, columns: profilers.map((profiler) => profiler.result()) };
  await db()
    .insert(importSetProfiles)
    .values({ importSetId: set.id, ...profile })
    .onConflictDoUpdate({ target: importSetProfiles.importSetId, set: profile });
  return profile.columns;
}
