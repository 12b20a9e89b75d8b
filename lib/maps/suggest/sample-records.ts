import { rawSql } from '@/db/connection';
import { foldKey } from '@/lib/targets/key-text';
import { quoteName, type TargetTable } from '@/lib/targets/types';
import type { RecordSample } from './evidence';

const SAMPLED_VALUES = 50_000;
const LONGEST_KEY = 200;

/** The values that could name a record, from the first records of a table, however large it is. */
export async function sampleRecords(table: TargetTable): Promise<RecordSample> {
  const names = table.columns
    .filter(({ type }) => ['text', 'integer', 'uuid'].includes(type.kind))
    .map(({ name }) => name);
  if (names.length === 0) return new Map();
  const selected = names.map((name) => `left(${quoteName(name)}::text, ${LONGEST_KEY})`).join(', ');
  const rows = await rawSql()
    .unsafe(`select ${selected} from ${table.sqlName} limit ${Math.ceil(SAMPLED_VALUES / Math.max(names.length, 10))}`)
    .values();
  return new Map(names.map((name, position) => [name, new Set(rows.map((row) => foldKey(row[position] ?? '')))]));
}
