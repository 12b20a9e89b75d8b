'use client';

import type { ReactNode } from 'react';
import type { DataColumn } from '@/components/data-table/column';
import { DataTable } from '@/components/data-table/data-table';
import { ExportMenu } from '@/components/export/export-menu';
import { StagedCell } from '@/components/staging/staged-cell';
import { formatNumber } from '@/components/ui/format';
import type { ReviewGroup } from '@/lib/review/list-groups';
import type { RowRetry } from '@/lib/review/list-retries';
import type { QueuedRow } from '@/lib/review/list-rows';
import { importSetNumber } from '@/lib/staging/types';
import { QueuedRowDetail } from './queued-row-detail';

const SHOWN_COLUMNS = 5;

interface QueuedRowsTableProps {
  group: ReviewGroup;
  rows: QueuedRow[];
  /** The row that the URL names, with its values uncut. */
  open?: { row: QueuedRow; retries: RowRetry[] };
  canFix: boolean;
}

function columnsFor({ group, rows }: QueuedRowsTableProps): DataColumn<QueuedRow>[] {
  const labels = new Map(rows.flatMap(({ columns }) => columns).map(({ name, label }) => [name, label]));
  return [
    {
      id: 'set',
      header: 'Import set',
      className: 'text-muted',
      cell: ({ importSetId }) => importSetNumber(importSetId),
    },
    { id: 'row', header: 'Row', align: 'right', className: 'text-muted', cell: ({ row }) => formatNumber(row) },
    ...[...labels].map(([name, label], index) => ({
      id: name,
      header: label,
      hidden: index >= SHOWN_COLUMNS && name !== group.source,
      className: name === group.source ? 'font-medium' : undefined,
      cell: ({ columns, cells }: QueuedRow) => (
        <StagedCell cell={cells[columns.findIndex((column) => column.name === name)]} />
      ),
    })),
    { id: 'loads', header: 'Loads', align: 'right', className: 'text-muted', cell: ({ loads }) => formatNumber(loads) },
    {
      id: 'details',
      header: 'Details',
      className: 'w-full min-w-64 max-w-0! text-muted',
      cell: ({ dismissal, conflict, message }) =>
        dismissal ? `${dismissal.dismissedBy}: ${dismissal.note}` : (conflict ?? message),
    },
  ];
}

export function QueuedRowsTable(props: QueuedRowsTableProps): ReactNode {
  const { group, rows, open, canFix } = props;
  return (
    <DataTable
      label="Rows"
      columns={columnsFor(props)}
      rows={rows}
      rowId={({ id }) => id}
      total={group.rows}
      toolbar={<ExportMenu view="review" of={group.groupKey} />}
      drawer={{
        row: open?.row,
        title: ({ row, line }) => (
          <>
            Row {formatNumber(row)}
            <span className="font-normal text-muted text-sm">line {formatNumber(line)} of the file</span>
          </>
        ),
        content: ({ id }) => open?.row.id === id && <QueuedRowDetail key={id} {...open} canFix={canFix} />,
      }}
    />
  );
}
