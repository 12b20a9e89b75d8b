import { and, desc, eq, ne } from 'drizzle-orm';
import { db } from '@/db/connection';
import { dataSources, importSets } from '@/db/schema/staging';
import { getWholeUpload } from '@/lib/connectors/upload/uploads';
import { isRowgateError } from '@/lib/errors';
import { foldKey } from '@/lib/targets/key-text';
import { fileStem } from './file-stem';
import { previewReading } from './preview-reading';
import type { StagingColumn } from './types';

const MIN_SHARED_COLUMNS = 0.6;
const MAX_SUGGESTIONS = 4;
const PREVIEW_TIME_LIMIT_MS = 15_000;

export interface SourceSuggestion {
  id: number;
  name: string;
  sameName: boolean;
  /** Its name or all of its columns match. Anything less is offered, but not chosen beforehand. */
  isLikely: boolean;
  /** How many of its latest file's columns this file has too. */
  sharedColumns: number;
  columnCount: number;
}

/** The data sources that an upload may belong to, by its name or its columns, the likeliest first. */
export async function suggestSources(uploadId: string): Promise<SourceSuggestion[]> {
  const stem = foldKey(fileStem((await getWholeUpload(uploadId)).fileName));
  const sources = await db()
    .selectDistinctOn([dataSources.id], {
      id: dataSources.id,
      name: dataSources.name,
      fileName: importSets.fileName,
      columns: importSets.columns,
    })
    .from(dataSources)
    .leftJoin(importSets, and(eq(importSets.dataSourceId, dataSources.id), ne(importSets.columns, [])))
    .orderBy(dataSources.id, desc(importSets.id));
  if (!sources.length) return [];

  const names = new Set((await columnsOf(uploadId)).map(({ name }) => name));
  const scored = sources.map(({ id, name, fileName, columns }) => {
    const sameName = [name, fileStem(fileName ?? name)].some((known) => foldKey(known) === stem);
    const columnCount = columns?.length ?? 0;
    const sharedColumns = columns?.filter((column) => names.has(column.name)).length ?? 0;
    const score = Number(sameName) + sharedColumns / Math.max(columnCount, names.size, 1);
    return { score, suggestion: { id, name, sameName, isLikely: score >= 1, sharedColumns, columnCount } };
  });
  return scored
    .filter(({ score }) => score >= MIN_SHARED_COLUMNS)
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_SUGGESTIONS)
    .map(({ suggestion }) => suggestion);
}

async function columnsOf(uploadId: string): Promise<StagingColumn[]> {
  try {
    return (await previewReading({ uploadId, options: {}, knownColumns: [] }, PREVIEW_TIME_LIMIT_MS)).columns;
  } catch (error) {
    // A file that is slow to open is matched by its name alone.
    if (isRowgateError(error)) return [];
    throw error;
  }
}
