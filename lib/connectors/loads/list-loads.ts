import { and, desc, eq, getTableColumns } from 'drizzle-orm';
import { db } from '@/db/connection';
import { type SourceLoad, sourceLoads } from '@/db/schema/connectors';

const SHOWN = 3;
const { watermark: _, ...SUMMARY } = getTableColumns(sourceLoads);

export type LoadSummary = Omit<SourceLoad, 'watermark'>;

/** A source's latest loads, newest first, and the oldest one whose file could not be archived. */
export async function listLoads(dataSourceId: number): Promise<{ latest: LoadSummary[]; unarchived?: LoadSummary }> {
  const ofSource = eq(sourceLoads.dataSourceId, dataSourceId);
  const select = () => db().select(SUMMARY).from(sourceLoads);
  const [latest, [unarchived]] = await Promise.all([
    select().where(ofSource).orderBy(desc(sourceLoads.id)).limit(SHOWN),
    select()
      .where(and(ofSource, eq(sourceLoads.archive, 'failed')))
      .orderBy(sourceLoads.id)
      .limit(1),
  ]);
  return { latest, unarchived };
}
