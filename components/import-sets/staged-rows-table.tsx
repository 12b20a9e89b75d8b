'use client';

import type { ReactNode } from 'react';
import { DataTable } from '@/components/data-table/data-table';
import { cellColumns, numberColumn } from '@/components/staging/staged-cell';
import { formatNumber } from '@/components/ui/format';
import { SearchInput } from '@/components/ui/search-input';
import type { StagedRow, StagingColumn } from '@/lib/staging/types';
import { ColumnFilters } from './column-filters';
import { RowValues } from './row-values';

interface StagedRowsTableProps {
  columns: StagingColumn[];
  rows: StagedRow[];
  total: number;
  /** The row that the URL names, with its long values less cut. */
  openRow: StagedRow | null;
  positional: boolean;
}

export function StagedRowsTable({ columns, rows, total, openRow, positional }: StagedRowsTableProps): ReactNode {
  return (
    <DataTable
      label="Staged rows"
      columns={[numberColumn('row', 'Row'), { ...numberColumn('line', 'Line'), hidden: true }, ...cellColumns(columns)]}
      rows={rows}
      rowId={({ row }) => row}
      total={total}
      toolbar={
        <>
          <SearchInput label="Search rows" />
          <ColumnFilters columns={columns} />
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
        content: (row) => (
          <RowValues row={row.row === openRow?.row ? openRow : row} columns={columns} positional={positional} />
        ),
      }}
    />
  );
}
