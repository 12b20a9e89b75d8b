export const SHORTEST_SEARCH = 2;
export const LONGEST_SEARCH = 200;

/** A table or an import set. `href` shows all of its matches. */
export interface Place {
  kind: 'table' | 'import_set';
  name: string;
  note: string;
  href: string;
}

export interface Hit {
  title: string;
  href: string;
  /** Where the text was found. */
  field: string;
  value: string;
}

export type SearchEvent =
  | { type: 'begun'; places: number }
  /** `unreached` says what part of the place was not searched, and why. */
  | { type: 'searched'; place: Place; hits: Hit[]; hasMore: boolean; unreached: string | null }
  /** `cleanedUpRuns` took files whose staged rows no longer exist. */
  | { type: 'ended'; cleanedUpRuns: number };

export type Searched = Extract<SearchEvent, { type: 'searched' }>;
