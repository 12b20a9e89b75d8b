'use client';

import { ListFilter } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DataColumn } from '@/components/data-table/column';
import { DataTable } from '@/components/data-table/data-table';
import { ExportMenu } from '@/components/export/export-menu';
import { StagedCell } from '@/components/staging/staged-cell';
import { EmptyState } from '@/components/ui/empty-state';
import { formatNumber } from '@/components/ui/format';
import type { RunRow } from '@/lib/history/page-run-rows';
import type { StagingColumn } from '@/lib/staging/types';
import { InlineDiff } from './change-diff';
import { GoToRow } from './go-to-row';
import { OutcomeBadge } from './outcome-badge';

interface RunRowsTableProps {
  rows: RunRow[];
  total: number;
  /** Of the whole import set. */
  rowCount: number;
  /** Absent once there are no rows left to export. */
  exportsRunId?: number;
  sourceColumns: StagingColumn[];
  /** The positions of the source columns that are shown at first. */
  keyColumns: number[];
  /** The drawer's content, which the server renders for `?row=`. */
  opened?: { row: number; line?: number; detail: ReactNode };
  emptyAdvice: string;
}

function Summary({ row: { message, diffs } }: { row: RunRow }): ReactNode {
  return message ? <span title={message}>{message}</span> : <InlineDiff diffs={diffs} />;
}

function columnsFor({ sourceColumns, keyColumns }: RunRowsTableProps): DataColumn<RunRow>[] {
  return [
    { id: 'row', header: 'Row', align: 'right', className: 'text-muted', cell: ({ row }) => formatNumber(row) },
    { id: 'outcome', header: 'Outcome', cell: (row) => <OutcomeBadge outcome={row} /> },
    ...sourceColumns.map(({ name, label }, index) => ({
      id: name,
      header: label || name,
      hidden: !keyColumns.includes(index),
      cell: (row: RunRow) => <StagedCell cell={row.cells[index]} />,
    })),
    { id: 'record', header: 'Record', cell: (row) => row.record },
    { id: 'details', header: 'Details', className: 'w-full min-w-64 max-w-0!', cell: (row) => <Summary row={row} /> },
  ];
}

export function RunRowsTable(props: RunRowsTableProps): ReactNode {
  const { rows, total, rowCount, exportsRunId, opened, emptyAdvice } = props;
  return (
    <DataTable
      label="Rows"
      columns={columnsFor(props)}
      rows={rows}
      rowId={({ row }) => row}
      total={total}
      toolbar={
        <>
          <GoToRow rowCount={rowCount} />
          {exportsRunId && <ExportMenu view="run" of={exportsRunId} />}
        </>
      }
      empty={
        <EmptyState icon={<ListFilter />} title="No rows here">
          {emptyAdvice}
        </EmptyState>
      }
      drawer={{
        // The drawer reads only the number of a row that is not on this page.
        row: opened && ({ row: opened.row } as RunRow),
        title: ({ row }) => (
          <>
            Row {formatNumber(row)}{' '}
            {opened?.row === row && opened.line && (
              <span className="font-normal text-muted text-xs">line {formatNumber(opened.line)} of the file</span>
            )}
          </>
        ),
        content: ({ row }) => (
          <div aria-busy={opened?.row !== row} className="space-y-5 transition-opacity aria-busy:opacity-30">
            {opened?.detail}
          </div>
        ),
      }}
    />
  );
}
