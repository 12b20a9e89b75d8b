import { and, desc, eq, lt, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/connection';
import { type ImportSet, importSets } from '@/db/schema/staging';
import { findMapsOfStagingTable } from '@/lib/maps/find-map';
import { foldKey } from '@/lib/targets/key-text';
import { sourceIndex } from '@/lib/transform/map-names';
import { readRows } from '../read-rows';
import { getStagingTable } from '../staging-columns';
import { cellText, type StagingColumn } from '../types';
import { guessRenames, type Rename, type SampledColumn } from './guess-renames';
import { mappedColumns, scriptedColumns } from './map-columns';

const SAMPLE_ROWS = Array.from({ length: 300 }, (_, index) => index + 1);

export interface LostColumn extends StagingColumn {
  /** The active maps that read it. Where only a script does, the run can still start. */
  maps: { id: number; name: string; onlyInScript: boolean }[];
  likely: Rename | null;
}

export interface ColumnDrift {
  /** Columns of the source's previous file, or of its maps, that this set lacks. */
  lost: LostColumn[];
  /** Columns that the previous file lacked. */
  added: StagingColumn[];
}

/** How a set's columns differ from what its data source and maps expect, or null if they do not. */
export async function findColumnDrift(set: ImportSet): Promise<ColumnDrift | null> {
  const previous = await latestBefore(
    set,
    set.dataSourceId ? eq(importSets.dataSourceId, set.dataSourceId) : undefined,
  );
  const { lost, used } = await compareWithMaps(set);
  for (const column of without(previous?.columns ?? [], [...set.columns, ...lost])) {
    lost.push({ ...column, maps: [], likely: null });
  }
  const added = previous ? without(set.columns, previous.columns) : [];
  if (!lost.length) return added.length ? { lost, added } : null;

  // A map may have been broken for several files, so look back to the last one that had a column of its.
  const itHad = sql`${importSets.columns} @> ${JSON.stringify([{ name: lost[0].name }])}::text::jsonb`;
  const lastWhole = await latestBefore(set, itHad);
  const candidates = without(set.columns, lastWhole?.columns ?? used);
  const renames = guessRenames(await sample(lastWhole, lost), await sample(set, candidates));
  for (const column of lost) {
    const rename = renames.get(column.name);
    // What the previous file had beside it is no new name for a column that only now went.
    if (rename && (column.maps.length || added.some(({ name }) => name === rename.to))) column.likely = rename;
  }
  return { lost, added };
}

async function compareWithMaps(set: ImportSet): Promise<{ lost: LostColumn[]; used: StagingColumn[] }> {
  const [maps, table] = await Promise.all([
    findMapsOfStagingTable(set.stagingTableId),
    getStagingTable(set.stagingTableId),
  ]);
  const lost = new Map<string, LostColumn>();
  const used: StagingColumn[] = [];
  for (const { id, name, definition } of maps.filter((map) => map.active)) {
    const mapped = mappedColumns(definition);
    for (const source of [...mapped, ...scriptedColumns(definition)]) {
      const present = set.columns[sourceIndex(set.columns, source)];
      if (present) {
        used.push(present);
        continue;
      }
      const column = table.columns[sourceIndex(table.columns, source)] ?? { name: source, label: source };
      const entry = lost.get(column.name) ?? { ...column, maps: [], likely: null };
      if (!entry.maps.some((map) => map.id === id))
        entry.maps.push({ id, name, onlyInScript: !mapped.includes(source) });
      lost.set(column.name, entry);
    }
  }
  return { lost: [...lost.values()], used };
}

async function latestBefore(set: ImportSet, condition: SQL | undefined): Promise<ImportSet | undefined> {
  const [found] = await db()
    .select()
    .from(importSets)
    .where(
      and(
        eq(importSets.stagingTableId, set.stagingTableId),
        lt(importSets.id, set.id),
        sql`${importSets.loadedAt} is not null`,
        eq(importSets.isTest, false),
        condition,
      ),
    )
    .orderBy(desc(importSets.id))
    .limit(1);
  return found;
}

function without(columns: StagingColumn[], others: StagingColumn[]): StagingColumn[] {
  const names = new Set(others.map(({ name }) => name));
  return columns.filter(({ name }) => !names.has(name));
}

async function sample(set: ImportSet | undefined, columns: StagingColumn[]): Promise<SampledColumn[]> {
  const rows = set && columns.length ? await readRows(set.id, SAMPLE_ROWS) : [];
  return columns.map(({ name, label }) => {
    const position = set?.columns.findIndex((column) => column.name === name) ?? -1;
    const values = rows.map(({ cells }) => foldKey(cellText(cells[position]))).filter(Boolean);
    return { name, label, position, values: new Set(values) };
  });
}
