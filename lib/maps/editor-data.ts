import { and, desc, eq, inArray } from 'drizzle-orm';
import { db } from '@/db/connection';
import { type ImportSet, importSets } from '@/db/schema/staging';
import { findImportSet } from '@/lib/staging/import-sets';
import { readRows } from '@/lib/staging/read-rows';
import { getStagingTable } from '@/lib/staging/staging-columns';
import { cellText, type StagingColumn } from '@/lib/staging/types';
import { loadCatalog } from '@/lib/targets/catalog';
import type { Catalog } from '@/lib/targets/types';

const RECENT_SETS = 15;
const SAMPLE_ROWS = Array.from({ length: 20 }, (_, index) => index + 1);
const SAMPLES = 3;
const SAMPLE_LENGTH = 60;

export interface SourceColumn extends StagingColumn {
  samples: string[];
}

export type SetSummary = Pick<ImportSet, 'id' | 'fileName' | 'rowCount' | 'isTest'>;

/** What the editor needs beside the map itself. */
export interface EditorData {
  stagingTable: { id: number; label: string };
  /** The set to preview and run, and the others to choose from. */
  importSet: SetSummary | null;
  importSets: SetSummary[];
  columns: SourceColumn[];
  catalog: Catalog;
}

const summarise = ({ id, fileName, rowCount, isTest }: ImportSet): SetSummary => ({ id, fileName, rowCount, isTest });

/** The newest sets that have rows to map, of one staging table or of all. */
export function recentLoadedSets(stagingTableId?: number): Promise<ImportSet[]> {
  const ofTable = stagingTableId === undefined ? undefined : eq(importSets.stagingTableId, stagingTableId);
  return db()
    .select()
    .from(importSets)
    .where(and(ofTable, inArray(importSets.state, ['loaded', 'processed'])))
    .orderBy(desc(importSets.id))
    .limit(RECENT_SETS);
}

export function isLoaded(set: ImportSet): boolean {
  return set.state === 'loaded' || set.state === 'processed';
}

/** Uses the wanted import set if it is a loaded one of this staging table, and otherwise the newest. */
export async function loadEditorData(stagingTableId: number, wantedSetId?: number): Promise<EditorData> {
  const [{ id, label, columns }, recent, wanted, catalog] = await Promise.all([
    getStagingTable(stagingTableId),
    recentLoadedSets(stagingTableId),
    wantedSetId === undefined ? undefined : findImportSet(wantedSetId),
    loadCatalog(),
  ]);
  const set = wanted?.stagingTableId === id && isLoaded(wanted) ? wanted : recent.at(0);
  const sets = set && !recent.some((each) => each.id === set.id) ? [...recent, set] : recent;
  return {
    stagingTable: { id, label },
    importSet: set ? summarise(set) : null,
    importSets: sets.map(summarise),
    columns: set ? await withSamples(set) : columns.map((column) => ({ ...column, samples: [] })),
    catalog,
  };
}

async function withSamples(set: ImportSet): Promise<SourceColumn[]> {
  const rows = await readRows(set.id, SAMPLE_ROWS);
  return set.columns.map((column, position) => {
    const texts = rows.map(({ cells }) => cellText(cells[position]).trim().slice(0, SAMPLE_LENGTH)).filter(Boolean);
    return { ...column, samples: [...new Set(texts)].slice(0, SAMPLES) };
  });
}
