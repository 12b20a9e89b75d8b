'use client';

import type { ReactNode } from 'react';
import type { DataColumn } from '@/components/data-table/column';
import { DataTable } from '@/components/data-table/data-table';
import { InlineDiff } from '@/components/runs/change-diff';
import type { RepairChange } from '@/lib/history/repair/read-repair';
import { recordHref } from '@/lib/targets/table-names';

const COLUMNS: DataColumn<RepairChange>[] = [
  { id: 'table', header: 'Table', cell: ({ target }) => target },
  { id: 'record', header: 'Record', mono: true, cell: ({ recordId }) => recordId },
  {
    id: 'change',
    header: 'Change',
    className: 'w-full min-w-64 max-w-0!',
    cell: ({ diffs }) => <InlineDiff diffs={diffs} />,
  },
];

export function RepairChangesTable({ changes, total }: { changes: RepairChange[]; total: number }): ReactNode {
  return (
    <DataTable
      label="Changes"
      columns={COLUMNS}
      rows={changes}
      rowId={({ ordinal }) => ordinal}
      rowHref={({ target, recordId }) => recordHref(target, recordId)}
      total={total}
    />
  );
}
