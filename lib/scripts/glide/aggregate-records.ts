import { RowgateError } from '@/lib/errors';
import { comparisonFor } from '@/lib/targets/query/comparison';
import { whereSql } from '@/lib/targets/query/compile-query';
import { lastColumn, resolveField } from '@/lib/targets/query/field-path';
import { SqlScope } from '@/lib/targets/query/sql-scope';
import type { Catalog, Value } from '@/lib/targets/types';
import type { RunQuery } from './cached-queries';
import { limitSql, readQuery } from './record-sql';
import type { Aggregate, AggregateQuery } from './wire';

const MOST_GROUPS = 100_000;
const FUNCTIONS = ['COUNT', 'COUNT(DISTINCT', 'SUM', 'AVG', 'MIN', 'MAX', 'STDDEV'];
const SIGNS = ['=', '!=', '<', '<=', '>', '>='];

function refuse(message: string): never {
  throw new RowgateError('invalid', message);
}

/** Answers a GlideAggregate. Text is grouped as it is compared: like a key. */
export function aggregateRecords(query: AggregateQuery, catalog: Catalog, run: RunQuery): Value[][] {
  const { table, parts, orderBy, limit } = readQuery(query, catalog);
  const scope = new SqlScope(table, catalog);

  function field(name: string) {
    const path = resolveField(name, table, catalog);
    const { family, keySql } = comparisonFor(lastColumn(path).type);
    const column = scope.column(path);
    if (family !== 'text') return { value: column, key: column, shown: column };
    const value = `${column}::text collate "C"`;
    return { value, key: `nullif(${keySql(column)}, '') collate "C"`, shown: `min(${value})` };
  }

  function aggregate([name, of]: Aggregate): string {
    if (!FUNCTIONS.includes(name)) refuse(`Rowgate has no aggregate "${name}". Use one of ${FUNCTIONS.join(', ')}.`);
    const fieldSql = of === null ? null : field(of);
    if (name === 'COUNT') return 'count(*)';
    if (!fieldSql) refuse(`The aggregate ${name} needs a field.`);
    return name === 'COUNT(DISTINCT' ? `count(distinct ${fieldSql.key})` : `${name}(${fieldSql.value})`;
  }

  const groups = query.groupBy.map(field);
  const selected = [...groups.map(({ shown }) => shown), ...query.aggregates.map(aggregate)];
  const having = query.having.map(({ aggregate: of, operator, value }) => {
    if (!SIGNS.includes(operator)) refuse(`addHaving has no operator "${operator}". Use one of ${SIGNS.join(', ')}.`);
    return `${aggregate(of)} ${operator} ${scope.parameter(value, 'numeric')}`;
  });
  const order = [
    ...query.orderByAggregate.map((of) => `${aggregate(of)} desc`),
    ...orderBy.map(({ field: name, descending }) => {
      if (!query.groupBy.includes(name)) refuse(`To order by "${name}", call groupBy('${name}') too.`);
      return `${field(name).key} ${descending ? 'desc nulls last' : 'nulls first'}`;
    }),
    ...groups.map(({ key }) => `${key} nulls first`),
  ];
  const where = parts.map((filters) => whereSql(filters, scope));
  const clause = (keyword: string, terms: string[], joint: string) =>
    terms.length > 0 ? `${keyword} ${terms.join(joint)}` : '';
  const sql = `select ${selected.map((each) => `(${each})::text`).join(', ')} from ${scope.from()}
    ${clause('where', where, ' and ')} group by ${groups.map(({ key }) => key).join(', ') || '()'}
    ${clause('having', having, ' and ')} ${clause('order by', order, ', ')} ${limitSql(limit, MOST_GROUPS + 1)}`;
  const rows = run(scope.tables, sql, scope.parameters, true);
  if (rows.length <= MOST_GROUPS) return rows;
  throw new RowgateError(
    'limit',
    `The aggregate on ${table.name} has more than ${MOST_GROUPS.toLocaleString('en')} groups. Narrow it, or call addHaving or setLimit.`,
  );
}
