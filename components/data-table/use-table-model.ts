import {
  columnVisibilityFeature,
  createColumnHelper,
  functionalUpdate,
  type ReactTable,
  type RowData,
  tableFeatures,
  useTable,
} from '@tanstack/react-table';
import { parseAsArrayOf, parseAsString, useQueryState } from 'nuqs';
import { useMemo } from 'react';
import type { DataColumn } from './column';

const features = tableFeatures({ columnVisibilityFeature });
const parseAsIds = parseAsArrayOf(parseAsString).withDefault([]);

export type TableModel<Row extends RowData> = ReactTable<typeof features, Row>;

/** The table's rows and visible columns. `?columns=` lists those whose visibility is not their default. */
export function useTableModel<Row extends RowData>(
  columns: DataColumn<Row>[],
  data: Row[],
  rowId: (row: Row) => string | number,
): TableModel<Row> {
  const [toggled, setToggled] = useQueryState('columns', parseAsIds);
  const definitions = useMemo(
    () => columns.map(({ id }) => createColumnHelper<typeof features, Row>().display({ id })),
    [columns],
  );
  const columnVisibility = useMemo(
    () => Object.fromEntries(columns.map(({ id, hidden }) => [id, Boolean(hidden) === toggled.includes(id)])),
    [columns, toggled],
  );
  return useTable({
    features,
    columns: definitions,
    data,
    getRowId: (row) => String(rowId(row)),
    state: { columnVisibility },
    onColumnVisibilityChange: (update) => {
      const visible = functionalUpdate(update, columnVisibility);
      setToggled(columns.filter(({ id, hidden }) => visible[id] === Boolean(hidden)).map(({ id }) => id));
    },
  });
}
