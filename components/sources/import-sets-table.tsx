'use client';

import { Layers } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { DataColumn } from '@/components/data-table/column';
import { DataTable } from '@/components/data-table/data-table';
import { SetBadges } from '@/components/import-sets/set-badges';
import { EmptyState } from '@/components/ui/empty-state';
import { formatNumber } from '@/components/ui/format';
import { Time } from '@/components/ui/time';
import type { ImportSetSummary } from '@/lib/staging/list-sources';
import { importSetNumber } from '@/lib/staging/types';

const setHref = ({ id }: ImportSetSummary) => `/import-sets/${id}`;

const COLUMNS: DataColumn<ImportSetSummary>[] = [
  {
    id: 'number',
    header: 'Number',
    cell: (set) => (
      <Link href={setHref(set)} prefetch={false} className="font-medium">
        {importSetNumber(set.id)}
      </Link>
    ),
  },
  { id: 'state', header: 'State', cell: (set) => <SetBadges set={set} /> },
  { id: 'file', header: 'File', cell: (set) => set.fileName },
  { id: 'rows', header: 'Rows', align: 'right', cell: (set) => formatNumber(set.rowCount) },
  { id: 'by', header: 'By', cell: (set) => set.createdBy },
  { id: 'when', header: 'Loaded', cell: (set) => <Time value={set.createdAt} /> },
];

export function ImportSetsTable(props: { rows: ImportSetSummary[]; total: number; pageSize: number }): ReactNode {
  return (
    <DataTable
      label="Import sets"
      columns={COLUMNS}
      rowId={(set) => set.id}
      rowHref={setHref}
      toolbar={<h2 className="font-semibold">Import sets</h2>}
      empty={
        <EmptyState icon={<Layers />} title="No import sets">
          Each file that is loaded into this source is listed here.
        </EmptyState>
      }
      {...props}
    />
  );
}
