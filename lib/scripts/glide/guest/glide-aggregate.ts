import type { Value } from '@/lib/targets/types';
import type { Aggregate, AggregateQuery } from '../wire';
import { elementOf } from './glide-element';
import { GlideQuery, QUERY, STATE } from './glide-query';
import type { RecordState } from './record-state';
import { records, withFields } from './tables';

function aggregateOf(name: unknown, field: unknown): Aggregate {
  const upper = String(name).toUpperCase();
  return [upper === 'COUNT(DISTINCT)' ? 'COUNT(DISTINCT' : upper, field ? String(field) : null];
}

export class GlideAggregate extends GlideQuery {
  readonly #parts: Omit<AggregateQuery, keyof GlideQuery[typeof QUERY]> = {
    groupBy: [],
    aggregates: [],
    having: [],
    orderByAggregate: [],
  };
  #groupsByCounted = true;
  #grouped: string[] = [];
  #rows: Value[][] = [];
  #at = -1;

  addAggregate(name: unknown, field?: unknown): void {
    this.#parts.aggregates.push(aggregateOf(name, field));
  }
  groupBy(field: unknown): void {
    this.#parts.groupBy.push(String(field));
  }
  setGroup(groups: unknown): void {
    this.#groupsByCounted = Boolean(groups);
  }
  addHaving(name: unknown, ...rest: unknown[]): void {
    const [operator, value] = rest.slice(-2).map(String);
    this.#parts.having.push({ aggregate: aggregateOf(name, rest.length > 2 ? rest[0] : null), operator, value });
  }
  orderByAggregate(name: unknown, field?: unknown): void {
    this.#parts.orderByAggregate.push(aggregateOf(name, field));
  }

  /** As in ServiceNow, counting a field or ordering by one groups by it. */
  query(): void {
    const { groupBy, aggregates } = this.#parts;
    const counted = aggregates.flatMap(([name, field]) =>
      name === 'COUNT' && field && this.#groupsByCounted ? field : [],
    );
    this.#grouped = [...new Set([...groupBy, ...counted, ...this[QUERY].orderBy.map(({ field }) => field)])];
    this.#rows = records('aggregate', { ...this[QUERY], ...this.#parts, groupBy: this.#grouped });
    this.#at = -1;
  }
  hasNext(): boolean {
    return this.#at + 1 < this.#rows.length;
  }
  next(): boolean {
    if (!this.hasNext()) return false;
    const row = this.#rows[++this.#at];
    const state = this[STATE];
    state.values = state.table.columns.map(({ name }) => row[this.#grouped.indexOf(name)] ?? null);
    return true;
  }
  getRowCount(): number {
    return this.#rows.length;
  }

  getAggregate(name: unknown, field?: unknown): string | null {
    const [wanted, of] = aggregateOf(name, field);
    const place = this.#parts.aggregates.findIndex(
      ([each, eachOf]) => each === wanted && (eachOf === of || each === 'COUNT'),
    );
    if (place < 0) throw new Error(`Call addAggregate('${wanted}'${of ? `, '${of}'` : ''}) before query().`);
    return this.#rows[this.#at]?.[this.#grouped.length + place] ?? null;
  }
  getValue(field: unknown): string | null {
    const place = this.#grouped.indexOf(String(field));
    if (place < 0) throw new Error(`To read "${field}", call groupBy('${field}') before query().`);
    return this.#rows[this.#at]?.[place] ?? null;
  }
  getDisplayValue(field: unknown): string {
    const value = this.getValue(field) ?? '';
    const place = this[STATE].table.places.get(String(field));
    return place === undefined ? value : elementOf(this[STATE], place).getDisplayValue();
  }
}

const aggregateClass = withFields(
  GlideAggregate,
  {
    get(aggregate, place) {
      aggregate.getValue(aggregate[STATE].table.columns[place].name);
      return elementOf(aggregate[STATE], place);
    },
    set() {
      throw new Error('A GlideAggregate only reads. Use a GlideRecord to write.');
    },
  },
  (name) => name in GlideAggregate.prototype,
);

export function aggregateOn(state: RecordState): GlideAggregate {
  return new (aggregateClass(state.table))(state);
}
