import { foldKeySql } from './key-text';
import { quoteName, type TargetColumn } from './types';

/** What an index must hold to serve lookups by a column. */
export function keyIndexSql(name: string, isText: boolean): string {
  return isText ? foldKeySql(`${quoteName(name)}::text`) : quoteName(name);
}

export function hasKeyIndex({ type, indexed }: TargetColumn): boolean {
  return type.kind === 'text' ? indexed.folded : indexed.plain;
}
