import type { Catalog, TargetColumn } from '@/lib/targets/types';
import { parseArrayText } from '@/lib/targets/values/list-text';
import type { Display } from './field-diffs';
import { nameRecords, type RecordName } from './record-names';
import type { Change } from './types';

function itemsOf(column: TargetColumn, stored: string): string[] {
  const items = column.type.kind === 'array' ? parseArrayText(stored) : [stored];
  return items?.filter((item) => item !== null) ?? [];
}

/** Names the references and choices in these changes, with one query for each field that refers to a table. */
export async function loadDisplay(catalog: Catalog, changes: Change[], runId?: number): Promise<Display> {
  const columnOf = (table: string, field: string) => catalog[table]?.columns.find(({ name }) => name === field);

  const keysByColumn = new Map<TargetColumn, Set<string>>();
  for (const { target, before, after } of changes) {
    for (const [field, stored] of [before, after].flatMap((values) => Object.entries(values ?? {}))) {
      const column = columnOf(target, field);
      if (!column?.reference || stored === null) continue;
      const keys = keysByColumn.get(column) ?? new Set();
      for (const key of itemsOf(column, stored)) keys.add(key);
      keysByColumn.set(column, keys);
    }
  }

  const namesByColumn = new Map<TargetColumn, Map<string, RecordName>>();
  await Promise.all(
    [...keysByColumn].map(async ([column, keys]) => {
      const table = column.reference && catalog[column.reference.table];
      if (table)
        namesByColumn.set(column, await nameRecords(table, [...keys], { changes, runId }, column.reference?.column));
    }),
  );

  return (table, field, stored) => {
    const column = columnOf(table, field);
    if (!column?.reference && !column?.choices) return undefined;
    const nameOf = (item: string) =>
      namesByColumn.get(column)?.get(item)?.text ??
      column.choices?.values.find(({ value }) => value === item)?.label ??
      item;
    return itemsOf(column, stored).map(nameOf).join(', ');
  };
}
