import { api, refusingUnknown } from '../../glide/guest/strict';
import { defineMethods, textOf } from '../../glide/guest/values';
import { hostCaller } from '../../sandbox/guest/bridge';
import { ROW_FACTS, type Setup, type TransformHost } from '../wire';

const host = hostCaller<TransformHost>();

export interface SourceRow {
  source: object;
  moveTo(namedCells: string[]): void;
}

/** The staged row as scripts see it. One object serves every row. */
export function createSource({ columns, named, map }: Setup): SourceRow {
  let cells: string[] = [];
  const fields = new Set<string>([...columns, ...ROW_FACTS]);
  const unknown = refusingUnknown((name) =>
    /[A-Z]/.test(name) && !name.startsWith('u_')
      ? `Rowgate does not have source.${name}.`
      : `The import set has no column "${name}". Its columns are ${columns.join(', ')}.`,
  );
  const getValue = (name: unknown) => source[String(name)];
  const source: Record<string, unknown> = Object.create(unknown);
  // Not enumerable, so that `for (var name in source)` gives the columns.
  defineMethods(source, {
    getValue: (name: unknown) => getValue(name) || null,
    getDisplayValue: getValue,
    getElement: getValue,
    setValue(name: unknown, value: unknown) {
      source[String(name)] = value;
    },
    isValidField: (name: unknown) => fields.has(String(name)),
    getTableName: () => map.source_table,
    getUniqueValue: () => source.sys_id,
    // A change to a staged row lasts for that row's transform; the import set keeps what the file said.
    update: () => source.sys_id,
  });

  for (const [place, name] of columns.entries()) {
    const sentAt = named.indexOf(place);
    Object.defineProperty(source, name, {
      enumerable: true,
      get: sentAt < 0 ? () => host('cell', place) : () => cells[sentAt] ?? '',
      set(value) {
        const text = textOf(value);
        if (sentAt >= 0) cells[sentAt] = text;
        host('setCell', place, text);
      },
    });
  }
  for (const name of ROW_FACTS) {
    Object.defineProperty(source, name, {
      get: () => host('rowFact', name),
      set() {
        throw new Error(`Rowgate sets source.${name} itself. Use ignore, error or status_message.`);
      },
    });
  }
  return {
    source,
    moveTo(namedCells) {
      cells = namedCells;
    },
  };
}

/** A record of plain text fields, such as `map`. */
export function factsRecord(name: string, fields: Record<string, string | number>): object {
  const record: Record<string, unknown> = api(name, {
    ...fields,
    getValue: (field: unknown) => textOf(record[String(field)]),
    getUniqueValue: () => fields.sys_id,
  });
  return record;
}
