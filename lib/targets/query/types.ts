/** How many values each operator takes: none, one, two, a list, or the name of another field. */
export const OPERATORS = {
  '=': 'one',
  '!=': 'one',
  '<': 'one',
  '<=': 'one',
  '>': 'one',
  '>=': 'one',
  IN: 'list',
  'NOT IN': 'list',
  BETWEEN: 'two',
  LIKE: 'one',
  'NOT LIKE': 'one',
  STARTSWITH: 'one',
  ENDSWITH: 'one',
  ON: 'one',
  NOTON: 'one',
  ISEMPTY: 'none',
  ISNOTEMPTY: 'none',
  EMPTYSTRING: 'none',
  ANYTHING: 'none',
  SAMEAS: 'field',
  NSAMEAS: 'field',
  GT_FIELD: 'field',
  LT_FIELD: 'field',
  GT_OR_EQUALS_FIELD: 'field',
  LT_OR_EQUALS_FIELD: 'field',
} as const;

export type Operator = keyof typeof OPERATORS;

export interface Condition {
  /** A column's name, `sys_id`, or a walk through references such as `caller.department.name`. */
  field: string;
  operator: Operator;
  values: string[];
}

/** Holds when, in each of its lists, some condition does: `^OR` binds more tightly than `^`. */
export type Filter = Condition[][];

export interface Query {
  /** A record matches if any filter holds (`^NQ`). With none, every record matches. */
  filters: Filter[];
  orderBy: { field: string; descending: boolean }[];
}
