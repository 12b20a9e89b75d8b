'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import type { DataColumn } from '@/components/data-table/column';
import { DataTable } from '@/components/data-table/data-table';
import { StatusBadge } from '@/components/ui/badge';
import { formatNumber } from '@/components/ui/format';
import { SearchInput } from '@/components/ui/search-input';
import { Time } from '@/components/ui/time';
import type { SourceSummary } from '@/lib/staging/list-sources';
import { importSetNumber } from '@/lib/staging/types';

const sourceHref = ({ id }: SourceSummary) => `/sources/${id}`;

const COLUMNS: DataColumn<SourceSummary>[] = [
  {
    id: 'name',
    header: 'Name',
    cell: (source) => (
      <Link href={sourceHref(source)} prefetch={false} className="font-medium">
        {source.name}
      </Link>
    ),
  },
  { id: 'table', header: 'Staging table', mono: true, cell: (source) => source.stagingTable },
  {
    id: 'maps',
    header: 'Maps',
    align: 'right',
    cell: (source) => source.mapCount || <span className="text-muted">None</span>,
  },
  {
    id: 'latest',
    header: 'Latest import set',
    cell: ({ latest }) =>
      latest && (
        <span className="flex items-center gap-2">
          <Link href={`/import-sets/${latest.id}`} prefetch={false} className="link">
            {importSetNumber(latest.id)}
          </Link>
          <StatusBadge status={latest.state} />
        </span>
      ),
  },
  { id: 'file', header: 'File', cell: ({ latest }) => latest?.fileName },
  { id: 'rows', header: 'Rows', align: 'right', cell: ({ latest }) => latest && formatNumber(latest.rowCount) },
  { id: 'when', header: 'Loaded', cell: ({ latest }) => <Time value={latest?.createdAt} /> },
];

export function SourcesTable(props: { rows: SourceSummary[]; total: number }): ReactNode {
  return (
    <DataTable
      label="Data sources"
      columns={COLUMNS}
      rowId={(source) => source.id}
      rowHref={sourceHref}
      toolbar={<SearchInput label="Search data sources" />}
      {...props}
    />
  );
}
