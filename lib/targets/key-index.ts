import { foldKeySql } from './key-text';
import { comparisonType } from './records/column-sql';
import { quoteName, type TargetColumn } from './types';

/** What an index must hold to serve lookups by a column. */
export function keyIndexSql(name: string, folded: boolean): string {
  return folded ? foldKeySql(`${quoteName(name)}::text`) : quoteName(name);
}

/** Whether keys compare this column as folded text, rather than by its own type's equality. */
export function isFolded(column: TargetColumn): boolean {
  return comparisonType(column.type) === null;
}

/** Whether an index can serve lookups by a key that includes this column. */
export function hasKeyIndex(column: TargetColumn): boolean {
  return isFolded(column) ? column.indexed.folded : column.indexed.plain;
}

/** PostgreSQL cannot index the text of an enum or an array, because that text is not fixed for good. */
export function canIndexAsKey(column: TargetColumn): boolean {
  return !['enum', 'array', 'other'].includes(column.type.kind);
}
