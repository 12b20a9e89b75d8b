'use client';

import type { ReactNode } from 'react';
import type { DataColumn } from '@/components/data-table/column';
import { DataTable } from '@/components/data-table/data-table';
import { RecordLink } from '@/components/runs/record-link';
import { Badge } from '@/components/ui/badge';
import type { ShownConflict } from '@/lib/history/undo/read-undo';
import type { ConflictReason } from '@/lib/history/undo/types';

const REASONS: Record<ConflictReason, string> = {
  changed: 'Changed since',
  deleted: 'Deleted since',
  referred_to: 'In use',
  broken_reference: 'Reference is gone',
  refused: 'Refused',
  dropped: 'Dropped',
};

const COLUMNS: DataColumn<ShownConflict>[] = [
  { id: 'table', header: 'Table', cell: ({ record }) => record.table },
  { id: 'record', header: 'Record', cell: ({ record }) => <RecordLink record={record} /> },
  { id: 'reason', header: 'Conflict', cell: ({ reason }) => <Badge tone="warning">{REASONS[reason]}</Badge> },
  { id: 'message', header: 'Details', wrap: true, className: 'w-full', cell: ({ message }) => message },
];

export function ConflictsTable({
  rows,
  total,
  title,
}: {
  rows: ShownConflict[];
  total: number;
  title: string;
}): ReactNode {
  return (
    <DataTable
      label="Conflicts"
      columns={COLUMNS}
      rows={rows}
      total={total}
      rowId={({ record }) => `${record.table} ${record.id}`}
      toolbar={<h2 className="px-1 font-semibold">{title}</h2>}
    />
  );
}
