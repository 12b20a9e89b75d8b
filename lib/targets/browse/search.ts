import { rawSql } from '@/db/connection';
import { containsPattern } from '@/db/contains-pattern';
import { RowgateError } from '@/lib/errors';
import { foldKey } from '../key-text';
import type { SqlScope } from '../query/sql-scope';
import type { Value } from '../types';

const TIME_LIMIT_MS = 15_000;

/** The condition that some text holds `search`, in any case. */
export function containsSql(textSql: string, search: string, scope: SqlScope): string {
  const key = foldKey(search);
  // Folding all of Unicode costs many times as much as folding just the letters that are looked for.
  const others = [
    ...new Set([...key, ...key.toUpperCase(), ...search.normalize('NFC'), ...(key.includes('σ') ? 'ς' : '')]),
  ].filter((letter) => letter > '~' && foldKey(letter) !== letter && foldKey(letter).length === letter.length);
  const folded = others.reduce(
    (text, letter) =>
      `replace(${text}, ${scope.parameter(letter, 'text')}, ${scope.parameter(foldKey(letter), 'text')})`,
    `lower(${textSql} collate "C")`,
  );
  return `${folded} like ${scope.parameter(containsPattern(key), 'text')}`;
}

/** Runs a reader's query, but not for ever. */
export async function selectInTime(
  statement: string,
  scope: SqlScope,
  timeLimitMs = TIME_LIMIT_MS,
): Promise<Value[][]> {
  try {
    return await rawSql().begin('read only', async (tx) => {
      await tx.unsafe(`set local statement_timeout = ${timeLimitMs}`);
      return [...(await tx.unsafe(statement, scope.parameters).values())];
    });
  } catch (error) {
    if ((error as { code?: string }).code !== '57014') throw error;
    throw new RowgateError(
      'limit',
      `Reading ${scope.table.name} took over ${timeLimitMs / 1000} seconds. Filter or sort by an indexed field, or try again later.`,
    );
  }
}
