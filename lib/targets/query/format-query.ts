import { type Condition, OPERATORS, type Query } from './types';

/** The encoded query that `parseQuery` reads back. A list's items cannot hold a comma. */
export function formatQuery({ filters, orderBy }: Query): string {
  const where = filters
    .map((filter) => filter.map((any) => any.map(formatCondition).join('^OR')).join('^'))
    .join('^NQ');
  const order = orderBy.map(({ field, descending }) => `ORDERBY${descending ? 'DESC' : ''}${field}`);
  return [where, ...order].filter(Boolean).join('^');
}

function formatCondition({ field, operator, values }: Condition): string {
  return `${field}${operator}${values.join(OPERATORS[operator] === 'two' ? '@' : ',')}`.replaceAll('^', '^^');
}
