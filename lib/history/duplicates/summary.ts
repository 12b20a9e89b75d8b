import { foldKey } from '@/lib/targets/key-text';
import type { FoundDuplicate } from './find-duplicates';
import type { ComparedField, FieldComparison, StepDiagnosis } from './types';
import { countIn } from './weigh-pairs';

const LISTED_CHANGES = 5;
const COUNTED_CHANGES = 1000;

const commonestFirst = <Key>(tally: Map<Key, number>) => [...tally].sort(([, a], [, b]) => b - a);

/** Adds findings up to what a person should know of the whole run. */
export class Summary {
  private readonly counts = { likely: 0, possible: 0, ofOwnInserts: 0 };
  private readonly agreements = new Map<string, number>();
  private readonly keyChanges = new Map<string, number>();
  private readonly examples = new Map<string, FieldComparison[]>();
  /** By identifier, the pairs that coalescing on it would have matched. */
  private readonly matchable = new Map<string, number>();
  private caseChanges = 0;

  constructor(private readonly fields: ComparedField[]) {}

  add({ certainty, resemblance: { agreeing, keyChange, key }, pair }: FoundDuplicate): void {
    this.counts[certainty]++;
    if (pair.original.row) this.counts.ofOwnInserts++;
    for (const { field } of agreeing) countIn(this.agreements, field);
    if (keyChange && (this.examples.has(keyChange) || this.examples.size < COUNTED_CHANGES)) {
      countIn(this.keyChanges, keyChange);
      if (!this.examples.has(keyChange)) this.examples.set(keyChange, key);
    }
    if (pair.keyChange?.kind === 'case') this.caseChanges++;
    for (const at of pair.sole) {
      const isEqual = foldKey(pair.original.values[at]) === foldKey(pair.insert.values[at]);
      if (isEqual && this.fields[at].role === 'identifier') countIn(this.matchable, this.fields[at].name);
    }
  }

  /** Only a field that the map fills can become its key. */
  finish(mapped: string[]): Omit<StepDiagnosis, 'step' | 'inserts' | 'examined'> {
    const { fields, counts } = this;
    const keyFields = fields.filter(({ role }) => role === 'key').map(({ name }) => name);
    const keys = [
      { fields: keyFields, count: this.caseChanges },
      ...[...this.matchable].flatMap(([field, count]) => (mapped.includes(field) ? { fields: [field], count } : [])),
    ];
    const [best] = keys.sort((a, b) => b.count - a.count);
    const isIdentifier = (field: string) => fields.some(({ name, role }) => name === field && role === 'identifier');
    return {
      fields,
      ...counts,
      agreements: commonestFirst(this.agreements)
        .map(([field, count]) => ({ field, count }))
        .sort((a, b) => b.count - a.count || Number(isIdentifier(b.field)) - Number(isIdentifier(a.field))),
      keyChanges: commonestFirst(this.keyChanges)
        .slice(0, LISTED_CHANGES)
        .map(([text, count]) => ({ text, count, example: this.examples.get(text) ?? [] })),
      betterKey: best.count * 2 > counts.likely + counts.possible ? best : null,
    };
  }
}
