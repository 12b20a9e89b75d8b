import { type Column, count, desc, eq, getTableColumns, ilike, sql } from 'drizzle-orm';
import { db } from '@/db/connection';
import { containsPattern } from '@/db/contains-pattern';
import { transformMaps } from '@/db/schema/maps';
import { dataSources, type ImportSet, importSets, stagingTables } from '@/db/schema/staging';

export type ImportSetSummary = Pick<ImportSet, keyof typeof SET_SUMMARY>;

export interface SourceSummary {
  id: number;
  name: string;
  stagingTable: string;
  mapCount: number;
  latest: Pick<ImportSet, 'id' | 'state' | 'fileName' | 'rowCount' | 'createdAt'> | null;
}

interface Page {
  offset: number;
  limit: number;
}

const { id, state, message, isTest, fileName, rowCount, createdBy, createdAt } = getTableColumns(importSets);
const SET_SUMMARY = { id, state, message, isTest, fileName, rowCount, createdBy, createdAt };

/** Data sources whose name contains `search`, the most recently loaded first. */
export async function listSources(
  search: string,
  { offset, limit }: Page,
): Promise<{ rows: SourceSummary[]; total: number }> {
  const matches = ilike(dataSources.name, containsPattern(search));
  const latestId = sql`(select max(id) from rowgate.import_set latest where latest.data_source_id = ${dataSources.id})`;
  const [rows, [{ total }]] = await Promise.all([
    db()
      .select({
        id: dataSources.id,
        name: dataSources.name,
        stagingTable: stagingTables.name,
        mapCount: db().$count(transformMaps, eq(transformMaps.stagingTableId, stagingTables.id)),
        latest: { id, state, fileName, rowCount, createdAt },
      })
      .from(dataSources)
      .innerJoin(stagingTables, eq(stagingTables.id, dataSources.stagingTableId))
      .leftJoin(importSets, eq(id, latestId))
      .where(matches)
      .orderBy(sql`coalesce(${createdAt}, ${dataSources.createdAt}) desc`, dataSources.id)
      .offset(offset)
      .limit(limit),
    db().select({ total: count() }).from(dataSources).where(matches),
  ]);
  return { rows, total };
}

/** Newest first. */
export async function listImportSets(
  dataSourceId: number,
  { offset, limit }: Page,
): Promise<{ rows: ImportSetSummary[]; total: number }> {
  const ofSource = eq(importSets.dataSourceId, dataSourceId);
  const [rows, total] = await Promise.all([
    db().select(SET_SUMMARY).from(importSets).where(ofSource).orderBy(desc(id)).offset(offset).limit(limit),
    db().$count(importSets, ofSource),
  ]);
  return { rows, total };
}

/** The source's newest import set that has rows to map, and its newest whose file is stored to be read again. */
export async function latestSetIds(dataSourceId: number): Promise<{ loaded: number | null; stored: number | null }> {
  const newestWith = (column: Column) => sql<number | null>`max(${id}) filter (where ${column} is not null)`;
  const [latest] = await db()
    .select({ loaded: newestWith(importSets.loadedAt), stored: newestWith(importSets.uploadId) })
    .from(importSets)
    .where(eq(importSets.dataSourceId, dataSourceId));
  return latest;
}
