import { and, eq, sql } from 'drizzle-orm';
import { db } from '@/db/connection';
import { changeBlocks } from '@/db/schema/runs';
import { encodeValue } from '@/lib/copy-text';
import { displayValues } from '@/lib/targets/display-values';
import type { Catalog, TargetTable } from '@/lib/targets/types';
import { decodeChanges } from './change-codec';
import type { NamedRecord } from './explain-row';
import type { Change } from './types';

export interface RecordName {
  text: string;
  /** False for a record that was deleted, or that only a rolled-back run or a preview made. */
  exists: boolean;
}

/** Where to look for records that the table does not have. */
export interface InsertSources {
  changes?: Change[];
  runId?: number;
}

/** The display values of the records with these keys, by key. */
export async function nameRecords(
  table: TargetTable,
  keys: string[],
  { changes = [], runId }: InsertSources,
  keyColumn = table.primaryKey,
): Promise<Map<string, RecordName>> {
  const stored = await displayValues(table, keys, keyColumn);
  const names = new Map([...stored].map(([key, { text }]) => [key, { text, exists: true }]));
  function addInserted(inserts: Change[]): void {
    for (const { kind, target, after, recordId } of inserts) {
      const key = keyColumn === table.primaryKey ? recordId : after?.[keyColumn];
      if (kind !== 'insert' || target !== table.name || !key || names.has(key)) continue;
      names.set(key, { text: after?.[table.displayColumn] || recordId, exists: false });
    }
  }
  addInserted(changes);
  const unnamed = keys.filter((key) => !names.has(key));
  if (runId && unnamed.length && keyColumn === table.primaryKey) addInserted(await readInserts(runId, table, unnamed));
  return names;
}

/** Names these records of a run's target, which may no longer be reachable. */
export async function namedRecords(
  catalog: Catalog,
  table: string,
  ids: string[],
  runId: number,
): Promise<(id: string) => NamedRecord> {
  const names = catalog[table] && (await nameRecords(catalog[table], ids, { runId }));
  return (id) => ({ table, id, text: id, exists: false, ...names?.get(id) });
}

async function readInserts(runId: number, table: TargetTable, ids: string[]): Promise<Change[]> {
  const holdsOne = sql`exists (select from string_to_table(${changeBlocks.recordIds}, E'\\n') as id
    where id in ${ids.map(encodeValue)})`;
  const blocks = await db()
    .select()
    .from(changeBlocks)
    .where(
      and(
        eq(changeBlocks.runId, runId),
        eq(changeBlocks.target, table.name),
        eq(changeBlocks.kind, 'insert'),
        holdsOne,
      ),
    );
  const wanted = new Set(ids);
  return blocks.flatMap((block) => decodeChanges(block, (_, id) => wanted.has(id)));
}
