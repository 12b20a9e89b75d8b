import { RowgateError } from '@/lib/errors';
import { cellText, type TypedCell } from '@/lib/staging/types';
import { findColumn } from '@/lib/targets/find-table';
import { cleanText, foldKey } from '@/lib/targets/key-text';
import type { Catalog, TargetColumn, TargetTable, Value, ValueType } from '@/lib/targets/types';
import { createValueReader } from '@/lib/targets/values/reader';
import { isProblem, type Problem, type ValueReader } from '@/lib/targets/values/types';
import type { RecordFinder } from './record-finder';
import { readQuery } from './record-sql';
import { scriptCell } from './script-cell';
import type { ScriptValue } from './wire';

/** Turns what a script assigns to a field into the value to store, or throws. */
export class FieldConverter {
  private readonly readers = { stored: new Map(), displayed: new Map() };

  constructor(
    private readonly catalog: Catalog,
    private readonly finder: RecordFinder,
    private readonly timeZone: string,
  ) {}

  convert(table: TargetTable, column: TargetColumn, value: ScriptValue, asDisplayed: boolean): Value {
    const name = `${table.name}.${column.name}`;
    if (column.protected) throw new RowgateError('forbidden', `The field ${name} is protected: no script may set it.`);
    if (column.generated === 'computed') {
      throw new RowgateError('invalid', `PostgreSQL computes the field ${name}, so no script can set it.`);
    }
    const given = scriptCell(value, column.type);
    const cell = typeof given === 'string' ? cleanText(given) : given;
    // ServiceNow's scripts clear a field with the text NULL.
    if (cell === '' || cell === 'NULL') return null;

    let stored: string | Problem;
    if (column.type.kind === 'array') stored = this.read(column, cell, asDisplayed);
    else if (column.reference) stored = this.refer(column.reference, value, cellText(cell), asDisplayed);
    else if (column.choices) stored = choose(column, cellText(cell));
    else stored = this.read(column, cell, asDisplayed);
    if (isProblem(stored)) throw new RowgateError('invalid', `${name}: “${cellText(cell)}” ${stored.problem}`);
    return stored;
  }

  /** As in ServiceNow, a time is in UTC unless it is given as a display value. */
  private read(column: TargetColumn, cell: string | TypedCell, asDisplayed: boolean): string | Problem {
    const readers: Map<TargetColumn, ValueReader> = asDisplayed ? this.readers.displayed : this.readers.stored;
    let reader = readers.get(column);
    if (!reader) {
      const timeZone = asDisplayed ? this.timeZone : 'UTC';
      // With a date format, what one value means never depends on the values before it.
      reader = createValueReader(
        column.type,
        { timeZone, decimalSeparator: '.', dateFormat: dateFormatOf(column.type) },
        () => [],
      );
      readers.set(column, reader);
    }
    return reader.read(cell);
  }

  /** Text is taken as the stored key where a record has it, and otherwise as a display value. */
  private refer(
    reference: NonNullable<TargetColumn['reference']>,
    value: ScriptValue,
    text: string,
    asDisplayed: boolean,
  ): string | Problem {
    const table = this.catalog[reference.table];
    const place = table.columns.indexOf(findColumn(table, reference.column));
    const isRecord = typeof value !== 'string' && value.type === 'record';
    if (isRecord && value.table !== table.name)
      return { problem: `is a record of ${value.table}, not of ${table.name}.` };
    if (!asDisplayed || isRecord) {
      const keyColumn = findColumn(table, isRecord ? table.primaryKey : reference.column);
      const key = this.read(keyColumn, text, false);
      const stored = isProblem(key) ? null : this.finder.recordWith(table, keyColumn.name, key)?.[place];
      if (stored) return stored;
      if (isRecord) return { problem: `is no longer a record of ${table.name}.` };
    }
    const display = findColumn(table, table.displayColumn);
    const where = [[[display.name, '=', text] as [string, string, string]]];
    const named = isProblem(this.read(display, text, false))
      ? []
      : this.finder.find(readQuery({ table: table.name, where, orderBy: [], limit: 2 }, this.catalog)).first;
    if (named.length > 1) return { problem: `is the ${display.name} of several ${table.name} records. Give a sys_id.` };
    return named[0]?.[place] ?? { problem: `is not the sys_id or ${display.name} of any ${table.name} record.` };
  }
}

function dateFormatOf(type: ValueType): string | undefined {
  if (type.kind === 'array') return dateFormatOf(type.element);
  return type.kind === 'date' || type.kind === 'datetime' ? 'yyyy-MM-dd HH:mm:ss' : undefined;
}

function choose({ choices }: TargetColumn, text: string): string | Problem {
  const all = choices?.values ?? [];
  const key = foldKey(text);
  const choice =
    all.find(({ value }) => value === text) ??
    all.find(({ value }) => foldKey(value) === key) ??
    all.find(({ label }) => foldKey(label) === key);
  return choice?.value ?? { problem: `is not one of its choices: ${all.map(({ value }) => value).join(', ')}.` };
}
