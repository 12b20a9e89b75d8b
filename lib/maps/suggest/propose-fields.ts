import { type FieldMap, fieldMapSchema } from '../schema';
import type { Evidence } from './evidence';
import { type Pair, pairColumns } from './pair-columns';
import { activeMapping, formatOf } from './read-sample';
import { suggestKey } from './suggest-key';
import { suggestReference } from './suggest-reference';

/** Field maps for the columns that plainly belong to a field. Doubtful ones are left for a person. */
export function proposeFields(evidence: Evidence): FieldMap[] {
  const pairs = pairColumns(evidence);
  const key = suggestKey(pairs, evidence.table);
  return pairs.map((pair) => ({ ...proposeField(pair, pairs, evidence), coalesce: pair === key }));
}

/** The settings that suit one column and field. `pairs` are the map's others. */
export function proposeField(pair: Pair, pairs: Pair[], evidence: Evidence): FieldMap {
  const { source, column } = pair;
  const values = activeMapping(source, column);
  return fieldMapSchema.parse({
    source: source.name,
    target: column.name,
    ...(values && { values }),
    ...(column.reference ? suggestReference(pair, pairs, evidence) : formatOf(source, column)),
  });
}
