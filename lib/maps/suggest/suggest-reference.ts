import type { TargetColumn } from '@/lib/targets/types';
import type { FieldMap } from '../schema';
import { bestOf, type Evidence, holdsOnlyNumbers, shareKnown } from './evidence';
import { withoutWords, wordsOf } from './names';
import type { Pair } from './pair-columns';

/** Which field of the referenced table a column's values name, and whether its links form a tree. */
export function suggestReference(
  { source, column }: Pair,
  pairs: Pair[],
  { table, catalog, records }: Evidence,
): Partial<Pick<FieldMap, 'referenceField' | 'hierarchy'>> {
  const referenced = column.reference && catalog[column.reference.table];
  if (!referenced) return {};
  const isSelf = referenced.name === table.name;
  const stored = records.get(referenced.name);
  const hint = withoutWords(source.words, withoutWords(wordsOf(column.name), ['id']));

  function likelihood(candidate: TargetColumn): number {
    // Any small number is some record's serial id, so such a match would link the wrong records without a sign.
    if (candidate.reference || (candidate.sequence !== null && holdsOnlyNumbers(source))) return 0;
    const supplied = isSelf ? pairs.find((pair) => pair.column.name === candidate.name)?.source.distinct : undefined;
    const share = Math.max(shareKnown(source, stored?.get(candidate.name)), shareKnown(source, supplied));
    const isHinted =
      candidate.name !== referenced?.primaryKey && wordsOf(candidate.name).some((word) => hint.includes(word));
    return share + (isHinted ? 0.02 : 0) + (candidate.name === referenced?.displayColumn ? 0.01 : 0);
  }

  const best = bestOf(referenced.columns, likelihood)?.name;
  const isTree = isSelf && wordsOf(column.name).some((word) => word === 'manager' || word === 'parent');
  return {
    ...(best && best !== referenced.displayColumn && { referenceField: best }),
    ...(isTree && { hierarchy: true }),
  };
}
