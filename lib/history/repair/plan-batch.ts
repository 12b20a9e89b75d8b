import type { ISql } from 'postgres';
import { columnsAsText } from '@/lib/targets/browse/records';
import { findColumn } from '@/lib/targets/find-table';
import { createPolicyCheck } from '@/lib/targets/policies/check-policies';
import { findBreaches } from '@/lib/targets/policies/find-breaches';
import { type Catalog, quoteName, type TargetTable, type Value } from '@/lib/targets/types';
import { core, wordsOf } from '../duplicates/spelling';
import type { Repair } from './load-repair';
import { valuesForDuplicate, valuesForOriginal } from './plan-pair';
import { findReferred } from './references';
import type { DuplicatePair, Fields, Update } from './types';

export const BATCH_SIZE = 1000;

export type PlannedPair = DuplicatePair & { original: Update; duplicate: Update };
export type PairPlan = PlannedPair | (DuplicatePair & { obstacle: string });

export function byId(table: TargetTable, rows: Value[][]): Map<string, Fields> {
  const records = rows.map((row) => Object.fromEntries(table.columns.map(({ name }, at) => [name, row[at]])));
  return new Map(records.map((record) => [record[table.primaryKey] as string, record]));
}

export async function readFields(
  sql: ISql,
  table: TargetTable,
  ids: string[],
  lock: boolean,
): Promise<Map<string, Fields>> {
  const key = findColumn(table, table.primaryKey);
  const statement = `select ${columnsAsText(table)} from ${table.sqlName} t
    where t.${quoteName(key.name)} = any($1::text[]::${key.sqlType}[]) ${lock ? 'for update' : ''}`;
  return byId(table, await sql.unsafe(statement, [ids]).values());
}

/** What the table's data policies have against an update, if anything. */
export function policyJudge(
  sql: ISql,
  table: TargetTable,
  catalog: Catalog,
): (update: Update) => Promise<string | undefined> {
  const check = createPolicyCheck(table.policies, table, catalog);
  const inOrder = (fields: Fields) => table.columns.map(({ name }) => fields[name]);
  return async ({ record, values }) => {
    if (!table.policies.length || !Object.keys(values).length) return undefined;
    return (await findBreaches(sql, check, inOrder(record), inOrder({ ...record, ...values })))[0]?.message;
  };
}

/** Batches in row order, none of which has the same original twice. */
export function* batchesOf(pairs: DuplicatePair[]): Generator<DuplicatePair[]> {
  let batch = new Map<string, DuplicatePair>();
  for (const pair of pairs) {
    if (batch.size === BATCH_SIZE || batch.has(pair.originalId)) {
      yield [...batch.values()];
      batch = new Map();
    }
    batch.set(pair.originalId, pair);
  }
  if (batch.size) yield [...batch.values()];
}

/** The evidence is as old as the run. A record that has since been given to someone else must not be merged. */
function stillAgree({ agreeing }: DuplicatePair, copy: Fields, kept: Fields): boolean {
  const spelling = (value: Value) =>
    wordsOf(value ?? '')
      .map(core)
      .sort()
      .join();
  const agree = (field: string) =>
    core(copy[field] ?? '') === core(kept[field] ?? '') || spelling(copy[field]) === spelling(kept[field]);
  return !agreeing.length || agreeing.some(agree);
}

/** What to write for each pair, given the records as they are now. */
export async function planBatch(sql: ISql, repair: Repair, pairs: DuplicatePair[], lock: boolean): Promise<PairPlan[]> {
  const { table } = repair;
  const ids = pairs.flatMap(({ recordId, originalId }) => [recordId, originalId]);
  const records = await readFields(sql, table, ids, lock);
  const judge = policyJudge(sql, table, repair.catalog);
  // Changing a value that a foreign key points at would be refused, or would cascade unseen.
  const byValue = repair.referring.filter(({ referred }) => referred.some((name) => name !== table.primaryKey));
  const referredIds = await Promise.all(byValue.map((field) => findReferred(sql, table, field, ids)));
  function dependant({ recordId, values }: Update): string | undefined {
    const field = byValue.find(
      ({ referred }, at) => referredIds[at].has(recordId) && referred.some((name) => name in values),
    );
    return field && `${field.id} refers to it by ${field.referred.join(' and ')}, which would change.`;
  }

  async function plan(pair: DuplicatePair): Promise<PairPlan> {
    const { recordId, originalId } = pair;
    const [copy, kept] = [records.get(recordId), records.get(originalId)];
    if (!copy || !kept) return { ...pair, obstacle: `The ${copy ? 'original' : 'duplicate'} has been deleted.` };
    if (repair.redirect(originalId, false) !== originalId)
      return { ...pair, obstacle: 'Its original is itself a duplicate.' };
    if (!stillAgree(pair, copy, kept))
      return { ...pair, obstacle: 'The two no longer agree as they did: one has been changed since the run.' };
    const original = {
      table,
      recordId: originalId,
      record: kept,
      values: valuesForOriginal(repair, originalId, kept, copy),
    };
    const values = valuesForDuplicate(repair, recordId, copy, { ...kept, ...original.values });
    if (!values) return { ...pair, obstacle: `${repair.keys.join(' and ')} cannot be emptied or given another value.` };
    const duplicate = { table, recordId, record: copy, values };
    const obstacle = dependant(original) ?? dependant(duplicate) ?? (await judge(original)) ?? (await judge(duplicate));
    return obstacle ? { ...pair, obstacle } : { ...pair, original, duplicate };
  }
  const plans: PairPlan[] = [];
  for (const pair of pairs) plans.push(await plan(pair));
  return plans;
}
