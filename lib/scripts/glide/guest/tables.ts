import type { TargetTable } from '@/lib/targets/types';
import { hostCaller } from '../../sandbox/guest/bridge';
import type { RecordsHost } from '../wire';

export const records = hostCaller<RecordsHost>();

export interface Table extends TargetTable {
  /** Each column's place by its name, and the primary key's as `sys_id` too. */
  places: Map<string, number>;
  keyPlace: number;
}

const tables = new Map<string, Table>();

export function tableNamed(name: string): Table {
  let table = tables.get(name);
  if (!table) {
    const described = records('table', name);
    if (!described) throw new Error(`The table "${name}" is not registered. Register it under Tables.`);
    const keyPlace = described.columns.findIndex((column) => column.name === described.primaryKey);
    const named = described.columns.map((column, place) => [column.name, place] as const);
    table = { ...described, keyPlace, places: new Map([['sys_id', keyPlace], ...named]) };
    tables.set(name, table);
  }
  return table;
}

export function noSuchField(table: Table, name: string): string {
  return `The table ${table.name} has no field "${name}". Its fields are ${table.columns.map((column) => column.name).join(', ')}.`;
}

export function placeOf(table: Table, name: string): number {
  const place = table.places.get(name);
  if (place === undefined) throw new Error(noSuchField(table, name));
  return place;
}

interface FieldAccess<Owner> {
  get(owner: Owner, place: number): unknown;
  set(owner: Owner, place: number, value: unknown): void;
}

/** Gives, for each table, a subclass of `Base` on which the table's fields are properties. Methods keep their names. */
export function withFields<Base extends new (...values: never[]) => object>(
  Base: Base,
  access: FieldAccess<InstanceType<Base>>,
  isMethod: (name: string) => boolean,
): (table: Table) => Base {
  const classes = new Map<Table, Base>();
  return (table) => {
    const known = classes.get(table);
    if (known) return known;
    const made = class extends (Base as new (...values: never[]) => object) {} as Base;
    for (const [name, place] of table.places) {
      if (isMethod(name)) continue;
      Object.defineProperty(made.prototype, name, {
        enumerable: true,
        get() {
          return access.get(this, place);
        },
        set(value) {
          access.set(this, place, value);
        },
      });
    }
    classes.set(table, made);
    return made;
  };
}
