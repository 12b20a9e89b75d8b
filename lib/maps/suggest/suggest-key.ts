import type { TargetTable } from '@/lib/targets/types';
import { bestOf } from './evidence';
import { withoutWords, wordsOf } from './names';
import { type Pair, RECORD_WORDS } from './pair-columns';

/** Names that identify a record, best first. An address changes more often than a number does. */
const KEY_NAMES = ['id', 'code', 'sku', 'serial id', 'asset tag', 'user name', 'email'];
const KEY_KINDS = ['text', 'integer', 'uuid'];

/**
 * The field to coalesce on, if one plainly identifies the record. Being distinct in a sample is not enough:
 * a key such as a name or a postal code would merge different records sooner or later.
 */
export function suggestKey(pairs: Pair[], table: TargetTable): Pair | undefined {
  const ownWords = [...wordsOf(table.name), ...RECORD_WORDS, 'external', 'source', 'sys'];
  return bestOf(pairs, ({ source, column }) => {
    if (column.reference || column.choices || !KEY_KINDS.includes(column.type.kind)) return 0;
    const words = wordsOf(column.name);
    const rank = KEY_NAMES.findIndex(
      (name) => name === words.join(' ') || name === withoutWords(words, ownWords).join(' '),
    );
    const isUnique = column.unique || column.name === table.primaryKey;
    const repeats = source.distinct.size < source.cells.length * (isUnique ? 0.5 : 0.98);
    if (repeats || source.blanks >= source.cells.length || (rank < 0 && !isUnique)) return 0;
    const byName = rank < 0 ? 0 : KEY_NAMES.length - rank;
    return 1 + byName + (isUnique ? 3.5 : 0) + (source.blanks === 0 ? 2 : 0);
  });
}
