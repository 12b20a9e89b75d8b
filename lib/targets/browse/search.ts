import { rawSql } from '@/db/connection';
import { containsPattern } from '@/db/contains-pattern';
import { RowgateError } from '@/lib/errors';
import { foldKey, foldKeySql } from '../key-text';
import type { SqlScope } from '../query/sql-scope';
import type { Value } from '../types';

const TIME_LIMIT_SECONDS = 15;

/** The condition that some text holds `search`, in any case. */
export function containsSql(textSql: string, search: string, scope: SqlScope): string {
  const key = foldKey(search);
  // Folding all of Unicode costs several times as much, and plain letters do not need it.
  const folded = /^[ -~]*$/.test(key) ? `lower(${textSql} collate "C")` : `${foldKeySql(textSql)} collate "C"`;
  return `${folded} like ${scope.parameter(containsPattern(key), 'text')}`;
}

/** Runs a reader's query, but not for ever. */
export async function selectInTime(statement: string, scope: SqlScope): Promise<Value[][]> {
  try {
    return await rawSql().begin('read only', async (tx) => {
      await tx.unsafe(`set local statement_timeout = '${TIME_LIMIT_SECONDS}s'`);
      return [...(await tx.unsafe(statement, scope.parameters).values())];
    });
  } catch (error) {
    if ((error as { code?: string }).code !== '57014') throw error;
    throw new RowgateError(
      'limit',
      `Reading ${scope.table.name} took over ${TIME_LIMIT_SECONDS} seconds. Filter or sort by an indexed field, or try again later.`,
    );
  }
}
