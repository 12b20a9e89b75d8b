import type { RowFlag, RowReason } from '@/lib/history/types';

interface Wording {
  label: string;
  meaning: string;
}

export const REASONS: Record<RowReason, Wording> = {
  unchanged: { label: 'Unchanged', meaning: 'The record already has these values, so nothing is written.' },
  empty_key: { label: 'Blank key', meaning: 'The key is blank, so the row cannot be matched to a record.' },
  unknown_reference: { label: 'Unknown reference', meaning: 'The row refers to a record that does not exist.' },
  ambiguous_reference: { label: 'Ambiguous reference', meaning: 'The row refers to a name that several records have.' },
  unknown_choice: { label: 'Unknown choice', meaning: 'A value is not one of the field’s choices.' },
  multiple_matches: { label: 'Several matches', meaning: 'The key matches more than one record.' },
  invalid_value: { label: 'Invalid value', meaning: 'A value does not fit its field.' },
  mandatory: { label: 'Mandatory field empty', meaning: 'A field that needs a value has none.' },
  policy: { label: 'Refused by a rule', meaning: 'A data policy or business rule refused the record.' },
  constraint: { label: 'Refused by the database', meaning: 'The write would break a constraint of the table.' },
  script: { label: 'Script', meaning: 'A script stopped this row.' },
  malformed_row: { label: 'Malformed row', meaning: 'The row has more values than the file has headers.' },
};

export const FLAGS: Record<RowFlag, Wording> = {
  multiple_matches: {
    label: 'Several matches',
    meaning: 'The key matches more than one record. The oldest was taken.',
  },
  matched_on_empty: { label: 'Matched on blank', meaning: 'A blank key matched a record whose key is blank too.' },
  repeated_key: { label: 'Repeated key', meaning: 'An earlier row has the same key, so both go to one record.' },
  foreign_insert: { label: 'Made a reference', meaning: 'A record or choice that the row names was made for it.' },
  value_ignored: { label: 'Value ignored', meaning: 'A value was not recognised, so its field was left as it was.' },
  unresolved_reference: {
    label: 'Link not made',
    meaning: 'The row that this one refers to failed, so the link was left as it was.',
  },
  reference_cycle: {
    label: 'Circular link',
    meaning: 'The link would have led back to this record, so it was left empty.',
  },
  short_row: {
    label: 'Short row',
    meaning: 'The row has fewer values than the file has headers. The rest were left alone.',
  },
  fallback_match: { label: 'Fallback key', meaning: 'The main key matched nothing. A fallback key found the record.' },
};
