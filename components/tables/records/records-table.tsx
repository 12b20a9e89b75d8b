'use client';

import { Plus, Rows3 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import type { DataColumn } from '@/components/data-table/column';
import { DataTable } from '@/components/data-table/data-table';
import { ExportMenu } from '@/components/export/export-menu';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { SearchInput } from '@/components/ui/search-input';
import type { RecordCount } from '@/lib/targets/browse/count-records';
import type { RecordPage } from '@/lib/targets/browse/page-records';
import type { ShownRecord } from '@/lib/targets/browse/records';
import type { ConditionField } from '@/lib/targets/query/condition-fields';
import type { Filter } from '@/lib/targets/query/types';
import { recordHref, tableHref } from '@/lib/targets/table-names';
import type { TargetTable } from '@/lib/targets/types';
import { recordCountText } from '../wording';
import { fieldValue } from './field-value';
import { FilterDialog } from './filter-dialog';

const SHOWN_AT_FIRST = 20;

interface RecordsTableProps {
  table: TargetTable;
  /** Null if it could not be read. */
  page: RecordPage | null;
  /** Null under a search or a filter. */
  count: RecordCount | null;
  fields: ConditionField[];
  filters: Filter[];
  canChange: boolean;
}

export function RecordsTable({ table, page, count, fields, filters, canChange }: RecordsTableProps): ReactNode {
  const columns = useMemo(() => columnsOf(table), [table]);
  const toolbar = (
    <>
      <SearchInput label="Search records" />
      <FilterDialog {...{ fields, filters }} />
      <ExportMenu view="records" of={table.name} />
      {canChange && (
        <LinkButton href={`${tableHref(table.name)}/new`}>
          <Plus /> New record
        </LinkButton>
      )}
      {count && !count.exact && <span className="text-muted">{recordCountText(count)} records</span>}
    </>
  );
  if (!page) return <div className="flex flex-wrap items-center gap-2">{toolbar}</div>;
  return (
    <DataTable
      label="Records"
      {...{ columns, toolbar }}
      rows={page.records}
      rowId={(record) => record.id}
      rowHref={(record) => recordHref(table.name, record.id)}
      total={count?.exact ? count.count : undefined}
      hasMore={page.hasMore}
      empty={
        count && (
          <EmptyState
            icon={<Rows3 />}
            title="No records yet"
            actions={canChange && <LinkButton href="/sources">Upload a file</LinkButton>}
          >
            Records arrive when a map loads a file into this table{canChange && ', or you can add one by hand'}.
          </EmptyState>
        )
      }
    />
  );
}

/** The display field comes first, to tell records apart by. */
function columnsOf(table: TargetTable): DataColumn<ShownRecord>[] {
  const columns = table.columns.map((column, index): DataColumn<ShownRecord> => {
    const isDisplay = column.name === table.displayColumn;
    const isNumber = ['integer', 'decimal', 'float'].includes(column.type.kind) && !column.reference;
    return {
      id: column.name,
      header: column.name,
      cell: (record) => fieldValue(column, record, index),
      sortable: true,
      hidden: index >= SHOWN_AT_FIRST && !isDisplay,
      align: isNumber && !isDisplay && column.name !== table.primaryKey ? 'right' : undefined,
      className: isDisplay ? 'font-medium' : column.name === table.primaryKey ? 'text-muted tabular-nums' : undefined,
    };
  });
  const place = ({ id }: { id: string }): number => (id === table.displayColumn ? 0 : id === table.primaryKey ? 2 : 1);
  return columns.sort((a, b) => place(a) - place(b));
}
