import type { TransactionSql } from 'postgres';
import { rawSql } from '@/db/connection';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { loadCatalog } from '../catalog';
import { findColumn, findRegisteredTable } from '../find-table';
import { createPolicyCheck } from '../policies/check-policies';
import { findBreaches } from '../policies/find-breaches';
import { recordHref } from '../table-names';
import { type Catalog, quoteName, type TargetColumn, type TargetTable, type Value } from '../types';
import { isProblem } from '../values/types';
import { isEditable } from './editable';
import { explainRefusal, type Refusal } from './explain-refusal';
import { MANDATORY, readEntry } from './read-entry';
import { byIdSql, columnsAsText, idOf, recordNotFound } from './records';

export interface Entry {
  field: string;
  /** Blank clears the field. */
  text: string;
  /** For an edit: what the field held when the person began. */
  was?: Value;
}

export type SaveResult =
  | { saved: true; id: string }
  /** `current` has the fields that someone else changed meanwhile. Sent back as `was`, they allow the overwrite. */
  | { saved: false; refusals: Refusal[]; current: { field: string; value: Value }[] };

interface Write extends Entry {
  column: TargetColumn;
  index: number;
  value: Value;
}

/** Thrown to roll the write back. */
class Refused extends Error {
  constructor(
    readonly refusals: Refusal[],
    readonly current: { field: string; value: Value }[] = [],
  ) {
    super('The record was not saved.');
  }
}

/** Creates a record (`id` null) or changes only the given fields of one, as a person typed them. */
export async function saveRecord(
  tableName: string,
  id: string | null,
  entries: Entry[],
  actor: Actor,
): Promise<SaveResult> {
  const catalog = await loadCatalog();
  const table = findRegisteredTable(catalog, tableName);
  try {
    const writes = await readEntries(table, entries, id === null, catalog);
    if (id !== null && writes.length === 0) return { saved: true, id };
    const savedId = await rawSql().begin(async (tx) => {
      await tx.unsafe(`set local lock_timeout = '3s'`);
      const before = id === null ? null : await lockUnchanged(tx, table, id, writes);
      const after = await write(tx, table, id, writes);
      await checkPolicies(tx, table, catalog, before, after);
      return idOf(table, after);
    });
    await recordAudit(actor, {
      action: id === null ? 'Created record' : 'Edited record',
      subject: `${table.name} ${savedId}`,
      link: recordHref(table.name, savedId),
      detail: Object.fromEntries(writes.map(({ field, was, value }) => [field, id === null ? value : { was, value }])),
    });
    return { saved: true, id: savedId };
  } catch (error) {
    if (error instanceof Refused) return { saved: false, refusals: error.refusals, current: error.current };
    const refusal = await explainRefusal(error, table);
    if (!refusal) throw error;
    return { saved: false, refusals: [refusal], current: [] };
  }
}

async function readEntries(table: TargetTable, entries: Entry[], isNew: boolean, catalog: Catalog): Promise<Write[]> {
  const given = new Map(entries.filter(({ text }) => !isNew || text.trim()).map((entry) => [entry.field, entry]));
  const refusals = table.columns
    .filter((column) => isNew && column.mandatory && !column.generated && !column.defaultSql && !given.has(column.name))
    .map((column): Refusal => ({ field: column.name, message: MANDATORY.problem }));
  const writes: Write[] = [];
  for (const entry of given.values()) {
    const column = findColumn(table, entry.field);
    if (!isEditable(column, table, isNew)) throw new RowgateError('invalid', `${column.name} cannot be set by hand.`);
    const value = await readEntry(column, entry.text, catalog);
    if (isProblem(value)) refusals.push({ field: column.name, message: value.problem });
    else writes.push({ ...entry, column, index: table.columns.indexOf(column), value });
  }
  if (refusals.length > 0) throw new Refused(refusals);
  return writes;
}

async function lockUnchanged(tx: TransactionSql, table: TargetTable, id: string, writes: Write[]): Promise<Value[]> {
  const [stored]: Value[][] = await tx
    .unsafe(`select ${columnsAsText(table)} from ${table.sqlName} t where ${byIdSql(table, id)} for no key update`, [
      id,
    ])
    .values();
  if (!stored) throw recordNotFound(table, id);
  const current = writes
    .filter(({ index, was, value }) => stored[index] !== (was ?? null) && stored[index] !== value)
    .map(({ field, index }) => ({ field, value: stored[index] }));
  if (current.length === 0) return stored;
  const refusals = current.map(({ field, value }) => ({
    field,
    message: `While you were editing, this was ${value === null ? 'cleared' : `changed to “${value}”`}. Save again to replace that with yours.`,
  }));
  throw new Refused(refusals, current);
}

async function write(tx: TransactionSql, table: TargetTable, id: string | null, writes: Write[]): Promise<Value[]> {
  const parameters: Value[] = id === null ? [] : [id];
  const names = writes.map(({ field }) => quoteName(field)).join(', ');
  const values = writes.map(({ column, value }) => `$${parameters.push(value)}::text::${column.sqlType}`).join(', ');
  const statement =
    id === null
      ? `insert into ${table.sqlName} as t ${writes.length > 0 ? `(${names}) values (${values})` : 'default values'}`
      : `update ${table.sqlName} t set (${names}) = row(${values}) where ${byIdSql(table, id)}`;
  const [saved] = await tx.unsafe(`${statement} returning ${columnsAsText(table)}`, parameters).values();
  if (!saved)
    throw new Refused([{ field: null, message: `A trigger on ${table.name} kept the record from being saved.` }]);
  return saved;
}

/** Judged on the record as it was really saved, with its defaults. */
async function checkPolicies(
  tx: TransactionSql,
  table: TargetTable,
  catalog: Catalog,
  before: Value[] | null,
  after: Value[],
): Promise<void> {
  const check = createPolicyCheck(table.policies, table, catalog);
  const breaches = await findBreaches(tx, check, before, after);
  if (breaches.length > 0) throw new Refused(breaches);
}
