import { quoteName, type TargetColumn, type ValueType } from '../types';

export function asText(column: TargetColumn): string {
  return `${quoteName(column.name)}::text`;
}

/** The column for COPY to print as `asText` would. Most types print the same, and sooner, without the cast. */
export function asCopyText(column: TargetColumn): string {
  const printsAlike = ['integer', 'decimal', 'date', 'datetime', 'uuid', 'enum'].includes(column.type.kind);
  return printsAlike ? quoteName(column.name) : asText(column);
}

/** Text as a value to assign to the column. A cast to a type with a length would cut it silently. */
export function fromText(expression: string, column: TargetColumn): string {
  if (column.type.kind === 'text') return expression;
  return `${expression}::${column.sqlType.startsWith('bit') ? 'varbit' : column.sqlType}`;
}

/** The widest type that the column's index can compare with, or null if its values are compared as text. */
export function comparisonType(type: ValueType): string | null {
  switch (type.kind) {
    case 'integer':
      return 'int8';
    case 'decimal':
      return 'numeric';
    case 'float':
      return `float${type.bytes}`;
    case 'datetime':
      return type.zoned ? 'timestamptz' : 'timestamp';
    case 'boolean':
    case 'date':
    case 'uuid':
      return type.kind;
    default:
      return null;
  }
}
