import type { TargetColumn, TargetTable } from '@/lib/targets/types';
import { bestOf } from './evidence';
import { withoutWords, wordsOf } from './names';
import { type Pair, RECORD_WORDS } from './pair-columns';

/** Names that identify a record, best first. An address changes more often than a number does. */
const KEY_NAMES = ['id', 'code', 'sku', 'serial id', 'asset tag', 'user name', 'email'];
export const KEY_KINDS = ['text', 'integer', 'uuid'];

const isUnique = (column: TargetColumn, table: TargetTable) => column.unique || column.name === table.primaryKey;

/** How plainly a field's name and constraints say that it identifies a record: 0 if they do not, and 10.5 at most. */
export function identifierScore(column: TargetColumn, table: TargetTable): number {
  const ownWords = [...wordsOf(table.name), ...RECORD_WORDS, 'external', 'source', 'sys'];
  const words = wordsOf(column.name);
  const rank = KEY_NAMES.findIndex(
    (name) => name === words.join(' ') || name === withoutWords(words, ownWords).join(' '),
  );
  return (rank < 0 ? 0 : KEY_NAMES.length - rank) + (isUnique(column, table) ? 3.5 : 0);
}

/**
 * The field to coalesce on, if one plainly identifies the record. Being distinct in a sample is not enough:
 * a key such as a name or a postal code would merge different records sooner or later.
 */
export function suggestKey(pairs: Pair[], table: TargetTable): Pair | undefined {
  return bestOf(pairs, ({ source, column }) => {
    if (column.reference || column.choices || !KEY_KINDS.includes(column.type.kind)) return 0;
    const score = identifierScore(column, table);
    const repeats = source.distinct.size < source.cells.length * (isUnique(column, table) ? 0.5 : 0.98);
    if (repeats || source.blanks >= source.cells.length || !score) return 0;
    return 1 + score + (source.blanks === 0 ? 2 : 0);
  });
}
