export const CERTAINTIES = ['likely', 'possible'] as const;
export type Certainty = (typeof CERTAINTIES)[number];

/** An `identifier` tells records apart by itself. A `supporting` field, such as a phone, only backs other evidence. */
export type FieldRole = 'key' | 'identifier' | 'supporting' | 'name';

export interface ComparedField {
  name: string;
  role: FieldRole;
  /** Only text can be spelt in more than one way. */
  isText: boolean;
}

/** A record's values in the compared fields, with NULL as empty text. */
export interface ComparedRecord {
  id: string;
  /** The row that inserted it, or 0 for a record that was there before the run. */
  row: number;
  values: string[];
}

export type ChangeKind = 'case' | 'zeros' | 'punctuation' | 'affix' | 'other_affix' | 'address_format' | 'domain';

/** How one spelling of a value became another. `phrase` follows the field's name: "lost its leading zeros". */
export interface ValueChange {
  kind: ChangeKind;
  phrase: string;
}

export interface FieldComparison {
  field: string;
  original: string;
  inserted: string;
}

/** Why an insert is taken for a duplicate, with the values as they were at the time of the run. */
export interface Resemblance {
  name: string;
  originalName: string;
  /** Where the same run inserted the original, the row that did. */
  originalRow: number | null;
  /** Whether another row of the same file stands for the original. */
  bothInFile: boolean;
  key: FieldComparison[];
  /** Such as "email changed from first.last@ to flast@". */
  keyChange: string | null;
  agreeing: FieldComparison[];
  differing: FieldComparison[];
  /** Other records that it resembles, less or as much. */
  others: { id: string; name: string }[];
}

export interface Finding {
  row: number;
  certainty: Certainty;
  recordId: string;
  originalId: string;
  resemblance: Resemblance;
}

export interface StepDiagnosis {
  step: number;
  inserts: number;
  /** Fewer than `inserts` only in a run past the limit. */
  examined: number;
  fields: ComparedField[];
  likely: number;
  possible: number;
  /** How many of those repeat another insert, and not a record that was there before. */
  ofOwnInserts: number;
  /** The fields on which the pairs agree, and how their keys changed, the commonest first. */
  agreements: { field: string; count: number }[];
  keyChanges: { text: string; count: number; example: FieldComparison[] }[];
  /** The fields to coalesce on instead, without regard to case, and how many of the pairs that would match. */
  betterKey: { fields: string[]; count: number } | null;
}
