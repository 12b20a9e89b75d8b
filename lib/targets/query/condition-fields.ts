import type { Catalog, Choice, TargetColumn, TargetTable, ValueType } from '../types';

/** A field as the condition builder offers it. */
export interface ConditionField {
  field: string;
  kind: ValueType['kind'] | 'reference';
  choices: Choice[] | null;
  /** The reference that leads to it, or null for the table's own. */
  through: string | null;
}

/** A table's fields, then those one reference away. */
export function conditionFields(table: TargetTable, catalog: Catalog): ConditionField[] {
  const offer = ({ name, type, reference, choices }: TargetColumn, through: string | null): ConditionField => ({
    field: through === null ? name : `${through}.${name}`,
    kind: reference && type.kind !== 'array' ? 'reference' : type.kind,
    choices: choices?.values ?? null,
    through,
  });
  const walked = table.columns.flatMap(({ name, type, reference }) =>
    reference && type.kind !== 'array' ? catalog[reference.table].columns.map((column) => offer(column, name)) : [],
  );
  return [...table.columns.map((column) => offer(column, null)), ...walked];
}
