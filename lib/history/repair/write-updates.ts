import type { ReservedSql } from 'postgres';
import { encodeValue } from '@/lib/copy-text';
import { RowgateError } from '@/lib/errors';
import { explainRefusal } from '@/lib/targets/browse/explain-refusal';
import { columnsAsText } from '@/lib/targets/browse/records';
import { findColumn } from '@/lib/targets/find-table';
import { fromText } from '@/lib/targets/records/column-sql';
import { quoteName, type TargetTable } from '@/lib/targets/types';
import { encodeFields } from '../change-codec';
import { insertChangeBlock } from '../history-writer';
import type { Change } from '../types';
import { byId } from './plan-batch';
import type { Fields, Update } from './types';

const LOCK_FAILURES = ['55P03', '40P01'];

class DroppedByTrigger extends Error {}

export function toChange(table: TargetTable, recordId: string, before: Fields, after: Fields): Change {
  const names = table.columns.filter(({ name, generated }) => generated !== 'computed' && before[name] !== after[name]);
  const changed = (fields: Fields) => Object.fromEntries(names.map(({ name }) => [name, fields[name]]));
  const place = { ordinal: 0, step: 0, row: 0, target: table.name, recordId };
  return { ...place, kind: 'update', cause: 'row', before: changed(before), after: changed(after) };
}

/** Makes a repair's updates, and records them in its transaction as a run's changes. */
export class UpdateWriter {
  changeCount = 0;
  private blockCount = 0;

  constructor(
    private readonly sql: ReservedSql,
    private readonly runId: number,
  ) {}

  /**
   * Writes each item's updates, all of them or none, and answers the items that went through. `stagesOf` gives
   * the updates in the order in which they must be made. A batch that is refused is halved to find those at fault.
   */
  async write<Item>(
    table: TargetTable,
    items: Item[],
    stagesOf: (items: Item[]) => Update[][],
    onRefused: (reason: string) => void,
  ): Promise<Item[]> {
    if (!items.length) return [];
    const stages: Change[][] = [];
    await this.sql`savepoint batch`;
    try {
      for (const updates of stagesOf(items)) stages.push(await this.update(table, updates));
    } catch (error) {
      const reason = await reasonOf(error, table);
      await this.sql.unsafe('rollback to batch; release batch');
      if (items.length === 1) {
        onRefused(reason);
        return [];
      }
      const half = items.length >> 1;
      const first = await this.write(table, items.slice(0, half), stagesOf, onRefused);
      return [...first, ...(await this.write(table, items.slice(half), stagesOf, onRefused))];
    }
    await this.sql`release batch`;
    for (const changes of stages) if (changes.length) await this.record(table, changes);
    return items;
  }

  /** Answers what was really stored, which triggers may have changed. */
  private async update(table: TargetTable, all: Update[]): Promise<Change[]> {
    const updates = all.filter(({ values }) => Object.keys(values).length);
    if (!updates.length) return [];
    const key = findColumn(table, table.primaryKey);
    const columns = table.columns.filter(({ name }) => updates.some(({ values }) => Object.hasOwn(values, name)));
    const lists = [key, ...columns].map(({ name }) =>
      updates.map(({ record, values }) => (Object.hasOwn(values, name) ? values : record)[name]),
    );
    const statement = `update ${table.sqlName} t
      set ${columns.map((column, at) => `${quoteName(column.name)} = ${fromText(`given.value${at + 1}`, column)}`)}
      from unnest(${lists.map((_, at) => `$${at + 1}::text[]`)}) given(${lists.map((_, at) => `value${at}`)})
      where t.${quoteName(key.name)} = given.value0::${key.sqlType} returning ${columnsAsText(table)}`;
    const stored = byId(table, await this.sql.unsafe(statement, lists).values());
    return updates
      .map(({ recordId, record }) => {
        const after = stored.get(recordId);
        if (!after) throw new DroppedByTrigger(`A trigger on ${table.name} kept the record from being saved.`);
        return toChange(table, recordId, record, after);
      })
      .filter(({ after }) => Object.keys(after ?? {}).length);
  }

  private async record(table: TargetTable, changes: Change[]): Promise<void> {
    const columns = [...new Set(changes.flatMap(({ after }) => Object.keys(after ?? {})))];
    const lines = (lineOf: (change: Change) => string) => changes.map(lineOf).join('\n');
    await insertChangeBlock(this.sql, this.runId, {
      ...{ sequence: this.blockCount++, step: 0, target: table.name, kind: 'update', cause: 'row', columns },
      ...{ firstRow: 0, lastRow: 0, changeCount: changes.length, rows: lines(() => '0') },
      ordinals: lines(() => String(this.changeCount++)),
      recordIds: lines(({ recordId }) => encodeValue(recordId)),
      before: lines(({ before }) => encodeFields(columns.map((name) => before?.[name]))),
      after: lines(({ after }) => encodeFields(columns.map((name) => after?.[name]))),
    });
  }
}

/** Throws whatever is not one record's fault. */
async function reasonOf(error: unknown, table: TargetTable): Promise<string> {
  if (error instanceof DroppedByTrigger) return error.message;
  const { code = '', constraint_name: rule } = error as { code?: string; constraint_name?: string };
  const refusal = isLockFailure(error) ? null : await explainRefusal(error, table);
  if (!refusal) throw error;
  if (code === '42501') throw new RowgateError('forbidden', refusal.message);
  return code === '23505'
    ? `${table.name} would have the same values twice, which its rule ${rule} forbids.`
    : refusal.message;
}

export function isLockFailure(error: unknown): boolean {
  return LOCK_FAILURES.includes((error as { code?: string }).code ?? '');
}
