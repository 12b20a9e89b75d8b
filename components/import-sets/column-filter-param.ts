import { createLoader, createParser, createSerializer, parseAsNativeArrayOf } from 'nuqs/server';
import { COLUMN_TESTS, type ColumnFilter } from '@/lib/staging/row-filter';

/** `?filter=u_dept:is:Sales`, once for each filter. A column's name has no colon; a value may. */
const parseAsFilter = createParser<ColumnFilter>({
  parse(text) {
    const [column, name, ...value] = text.split(':');
    const test = COLUMN_TESTS.find((known) => known === name);
    return test ? { column, test, value: value.join(':') } : null;
  },
  serialize: ({ column, test, value }) => `${column}:${test}:${value}`,
});

export const columnFilterParams = { filter: parseAsNativeArrayOf(parseAsFilter) };
export const readColumnFilters = createLoader(columnFilterParams);

export function filteredRowsHref(importSetId: number, filter: ColumnFilter): string {
  return createSerializer(columnFilterParams)(`/import-sets/${importSetId}`, { filter: [filter] });
}
