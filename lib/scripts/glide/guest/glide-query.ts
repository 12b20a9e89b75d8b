import type { RecordQuery, Term } from '../wire';
import type { RecordState } from './record-state';
import { queryValue } from './script-value';
import { api, lacking, refusingUnknown } from './strict';
import { noSuchField } from './tables';

export const STATE = Symbol('state');
export const QUERY = Symbol('query');

type Given = [field: unknown, ...operatorAndValue: unknown[]];

// These run for every row, and QuickJS is slow to spread or destructure an array.
function termOf(given: Given): Term {
  if (given.length < 2) throw new Error(`The condition on "${given[0]}" needs a value.`);
  const hasOperator = given.length > 2;
  return [String(given[0]), hasOperator ? String(given[1]) : '=', queryValue(given[hasOperator ? 2 : 1])];
}

class QueryCondition {
  readonly #owner: GlideQuery;
  readonly #any: Term[] | null;

  constructor(owner: GlideQuery, any: Term[] | null) {
    this.#owner = owner;
    this.#any = any;
  }
  addOrCondition(...given: Given): QueryCondition {
    if (!this.#any) throw new Error('addOrCondition cannot follow an encoded query. Write ^OR in the query.');
    this.#any.push(termOf(given));
    return this;
  }
  addCondition(...given: Given): QueryCondition {
    return this.#owner.addQuery(...given);
  }
}

api('GlideQueryCondition', QueryCondition.prototype);

/** What GlideRecord and GlideAggregate share: the building of a query. */
export class GlideQuery {
  readonly [STATE]: RecordState;
  [QUERY]: RecordQuery;

  constructor(state: RecordState) {
    this[STATE] = state;
    this[QUERY] = emptyQuery(state);
  }

  addQuery(...given: Given): QueryCondition {
    const any = given.length === 1 ? null : [termOf(given)];
    if (any) this[QUERY].where.push(any);
    else this.addEncodedQuery(given[0]);
    return new QueryCondition(this, any);
  }
  addEncodedQuery(query: unknown): void {
    this[QUERY].where.push(String(query));
  }
  addNullQuery(field: unknown): QueryCondition {
    return this.addQuery(field, 'ISEMPTY', '');
  }
  addNotNullQuery(field: unknown): QueryCondition {
    return this.addQuery(field, 'ISNOTEMPTY', '');
  }
  addActiveQuery(): QueryCondition {
    return this.addQuery('active', true);
  }
  addInactiveQuery(): QueryCondition {
    return this.addQuery('active', false);
  }
  orderBy(field: unknown): void {
    this[QUERY].orderBy.push({ field: String(field), descending: false });
  }
  orderByDesc(field: unknown): void {
    this[QUERY].orderBy.push({ field: String(field), descending: true });
  }
  /** As in ServiceNow, anything below 1 is no limit. */
  setLimit(limit: unknown): void {
    if (Number.isNaN(Number(limit))) throw new Error(`setLimit takes a number, not "${limit}".`);
    this[QUERY].limit = Number(limit) >= 1 ? Number(limit) : null;
  }
  getTableName(): string {
    return this[STATE].table.name;
  }
  isValid(): boolean {
    return true;
  }
  isValidField(name: unknown): boolean {
    return this[STATE].table.places.has(String(name));
  }
}

export function emptyQuery(state: RecordState): RecordQuery {
  return { table: state.table.name, where: [], orderBy: [], limit: null };
}

Object.setPrototypeOf(
  GlideQuery.prototype,
  refusingUnknown((name, owner: GlideQuery) =>
    /[A-Z]/.test(name)
      ? lacking(`a method or field "${name}" on ${owner.getTableName()} records`)
      : noSuchField(owner[STATE].table, name),
  ),
);
