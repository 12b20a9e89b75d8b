import type { RecordQuery, Term } from '../wire';
import type { RecordState } from './record-state';
import { queryValue } from './script-value';
import { api, lacking, refusingUnknown } from './strict';
import { noSuchField } from './tables';

export const STATE = Symbol('state');
export const QUERY = Symbol('query');

type Given = [field: unknown, ...operatorAndValue: unknown[]];

interface QueryCondition {
  addOrCondition(...given: Given): QueryCondition;
  addCondition(...given: Given): QueryCondition;
}

function termOf([field, ...rest]: Given): Term {
  if (rest.length === 0) throw new Error(`The condition on "${field}" needs a value.`);
  return [String(field), rest.length > 1 ? String(rest[0]) : '=', queryValue(rest[rest.length > 1 ? 1 : 0])];
}

const CONDITION = api('GlideQueryCondition', {
  addOrCondition(this: { any: Term[] | null }, ...given: Given) {
    if (!this.any) throw new Error('addOrCondition cannot follow an encoded query. Write ^OR in the query.');
    this.any.push(termOf(given));
    return this;
  },
  addCondition(this: { owner: GlideQuery }, ...given: Given) {
    return this.owner.addQuery(...given);
  },
});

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
    return { __proto__: CONDITION, any, owner: this } as unknown as QueryCondition;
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
