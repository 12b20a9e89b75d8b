'use client';

import type { ReactNode } from 'react';
import { DataTable } from '@/components/data-table/data-table';
import { ExportMenu } from '@/components/export/export-menu';
import { RowRetries } from '@/components/review/row-retries';
import { cellColumns, numberColumn } from '@/components/staging/staged-cell';
import { formatNumber } from '@/components/ui/format';
import { SearchInput } from '@/components/ui/search-input';
import type { RowRetry } from '@/lib/review/list-retries';
import type { RunRowStates } from '@/lib/staging/row-states';
import type { StagedRow, StagingColumn } from '@/lib/staging/types';
import { ColumnFilters } from './column-filters';
import { RowRuns, runColumn } from './row-runs';
import { RowValues } from './row-values';

interface StagedRowsTableProps {
  importSetId: number;
  columns: StagingColumn[];
  rows: StagedRow[];
  total: number;
  /** The row that the URL names, with its long values less cut. */
  openRow: StagedRow | null;
  positional: boolean;
  pageRuns: RunRowStates[];
  openRowRuns: RunRowStates[];
  openRowRetries: RowRetry[];
}

export function StagedRowsTable(props: StagedRowsTableProps): ReactNode {
  const { importSetId, openRowRetries, columns, rows, total, openRow, positional, pageRuns, openRowRuns } = props;
  return (
    <DataTable
      label="Staged rows"
      columns={[
        numberColumn('row', 'Row'),
        { ...numberColumn('line', 'Line'), hidden: true },
        ...pageRuns.map(runColumn),
        ...cellColumns(columns),
      ]}
      rows={rows}
      rowId={({ row }) => row}
      total={total}
      toolbar={
        <>
          <SearchInput label="Search rows" />
          <ColumnFilters columns={columns} />
          <ExportMenu view="import-set" of={importSetId} />
        </>
      }
      drawer={{
        row: openRow,
        title: ({ row, line }) => (
          <>
            Row {formatNumber(row)}
            <span className="font-normal text-muted text-sm">line {formatNumber(line)} of the file</span>
          </>
        ),
        content: (row) => {
          const isRead = row.row === openRow?.row;
          return (
            <>
              <RowValues row={isRead ? openRow : row} columns={columns} positional={positional} />
              {isRead && <RowRetries row={row.row} retries={openRowRetries} />}
              <RowRuns row={row.row} runs={isRead ? openRowRuns : pageRuns} />
            </>
          );
        },
      }}
    />
  );
}
