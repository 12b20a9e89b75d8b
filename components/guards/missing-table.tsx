'use client';

import { ListFilter } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DataColumn } from '@/components/data-table/column';
import { DataTable } from '@/components/data-table/data-table';
import { InlineDiff } from '@/components/runs/change-diff';
import { RecordLink } from '@/components/runs/record-link';
import { EmptyState } from '@/components/ui/empty-state';
import type { MissingRecord } from '@/lib/history/page-missing';

const COLUMNS: DataColumn<MissingRecord>[] = [
  { id: 'record', header: 'Record', cell: ({ record }) => <RecordLink record={record} /> },
  { id: 'change', header: 'Change', className: 'w-full', cell: ({ diffs }) => <InlineDiff diffs={diffs} /> },
];

interface MissingTableProps {
  records: MissingRecord[];
  total: number;
  isApplied: boolean;
}

export function MissingTable({ records, total, isApplied }: MissingTableProps): ReactNode {
  return (
    <DataTable
      label="Missing records"
      columns={COLUMNS}
      rows={records}
      rowId={({ record }) => record.id}
      total={total}
      toolbar={
        <p className="flex-1 text-muted">
          Earlier files named these records, and this one does not.{' '}
          {isApplied ? 'They were marked, not deleted.' : 'The changes below are not in effect.'}
        </p>
      }
      empty={
        <EmptyState icon={<ListFilter />} title="No records to list">
          Choose another count above to see the file’s rows.
        </EmptyState>
      }
    />
  );
}
