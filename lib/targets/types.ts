/** A field's value as PostgreSQL prints it (`value::text`, in UTC and ISO style), or NULL. */
export type Value = string | null;

export type ValueType =
  | { kind: 'text'; maxLength: number | null }
  | { kind: 'integer'; bytes: 2 | 4 | 8 }
  | { kind: 'decimal'; precision: number | null; scale: number | null }
  | { kind: 'float'; bytes: 4 | 8 }
  | { kind: 'boolean' }
  | { kind: 'date' }
  /** `precision` is the number of decimals of a second. */
  | { kind: 'datetime'; zoned: boolean; precision: number }
  | { kind: 'time'; precision: number }
  | { kind: 'uuid' }
  | { kind: 'json'; binary: boolean }
  | { kind: 'enum' }
  | { kind: 'array'; element: ValueType }
  /** Passed to PostgreSQL as text, for it to judge. */
  | { kind: 'other' };

export const ANY_TEXT: ValueType = { kind: 'text', maxLength: null };

export interface Choice {
  value: string;
  label: string;
}

export interface TargetColumn {
  name: string;
  /** A domain has the type that it is built on. */
  type: ValueType;
  /** As `format_type` gives it, such as `character varying(12)`. */
  sqlType: string;
  notNull: boolean;
  /** NOT NULL, or marked in the console. A map's `enforceMandatory` decides whether the mark holds for it. */
  mandatory: boolean;
  /** SQL for the value that an insert gives it when left out: its own default, its domain's or its identity's. */
  defaultSql: string | null;
  /** Whether that default can differ from one record to the next within a transaction. */
  volatileDefault: boolean;
  /** The quoted name of the sequence behind a serial or identity column. */
  sequence: string | null;
  /** `computed` takes no value; `identity` (GENERATED ALWAYS) takes one on insert only. */
  generated: 'computed' | 'identity' | null;
  /** Whether a unique index covers this column alone. */
  unique: boolean;
  /** What indexes lead with this column: its value, or `foldKeySql` of it. */
  indexed: { plain: boolean; folded: boolean };
  /** The table and column that it points at. An array column with one is a list of references. */
  reference: { table: string; column: string } | null;
  /** An enum's values, or a list kept in the console, which has a `listId`. */
  choices: { listId: number | null; values: Choice[] } | null;
  /** No map or script may write it. */
  protected: boolean;
}

export interface DataPolicy {
  id: number;
  name: string;
  /** An encoded query on the record as it would be saved. Empty, it always holds. */
  condition: string;
  mandatory: string[];
  readOnly: string[];
  appliesToImports: boolean;
}

export interface TargetTable {
  /** As maps and scripts name it: `person` in the schema `public`, otherwise `schema.table`. */
  name: string;
  label: string;
  /** Schema and table, quoted for SQL. */
  sqlName: string;
  oid: number;
  /** Null for a table that is only referred to. */
  registrationId: number | null;
  /** The one column that identifies a record, which scripts see as `sys_id`. */
  primaryKey: string;
  displayColumn: string;
  columns: TargetColumn[];
  /** Whether users' triggers can change or drop what is written. */
  hasTriggers: boolean;
  /** The active ones. */
  policies: DataPolicy[];
}

/** Every table that can be reached, by name. Plain data, so that it can be sent to a thread or a page. */
export type Catalog = Record<string, TargetTable>;

export function quoteName(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

/** A string constant, for statements that take no parameters. */
export function quoteText(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}
