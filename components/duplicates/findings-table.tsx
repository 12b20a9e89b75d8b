'use client';

import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DataColumn } from '@/components/data-table/column';
import { DataTable } from '@/components/data-table/data-table';
import { ValueChange } from '@/components/runs/change-diff';
import { EmptyState } from '@/components/ui/empty-state';
import { formatNumber } from '@/components/ui/format';
import { SearchInput } from '@/components/ui/search-input';
import type { StoredFinding } from '@/lib/history/duplicates/read-findings';
import type { FieldComparison } from '@/lib/history/duplicates/types';
import { Evidence, FindingBadge, type FindingScope } from './evidence';

export function KeyChange({ parts }: { parts: FieldComparison[] }): ReactNode {
  const side = (name: 'original' | 'inserted') => ({ text: parts.map((part) => part[name]).join(' + ') });
  if (!parts.length) return null;
  return (
    <span className="[&_*]:whitespace-nowrap">
      <ValueChange diff={{ field: '', before: side('original'), after: side('inserted') }} />
    </span>
  );
}

const COLUMNS: DataColumn<StoredFinding>[] = [
  { id: 'row', header: 'Row', align: 'right', className: 'text-muted', cell: ({ row }) => formatNumber(row) },
  { id: 'state', header: 'Finding', cell: (finding) => <FindingBadge finding={finding} /> },
  { id: 'original', header: 'Original', cell: ({ resemblance }) => resemblance.originalName },
  {
    id: 'key',
    header: 'Key, then and now',
    className: 'max-w-xl!',
    cell: ({ resemblance }) => <KeyChange parts={resemblance.key} />,
  },
  {
    id: 'same',
    header: 'The same in both',
    className: 'w-full min-w-48 max-w-0!',
    cell: ({ resemblance }) =>
      resemblance.agreeing.map(({ field, inserted }) => (
        <span key={field} className="mr-4">
          <span className="mr-1.5 font-mono text-muted text-xs">{field}</span>
          {inserted}
        </span>
      )),
  },
];

interface FindingsTableProps {
  rows: StoredFinding[];
  total?: number;
  hasMore: boolean;
  scope: FindingScope;
}

export function FindingsTable({ scope, ...page }: FindingsTableProps): ReactNode {
  return (
    <DataTable
      label="Duplicates"
      columns={COLUMNS}
      {...page}
      rowId={({ row }) => row}
      toolbar={<SearchInput label="Search names and keys" />}
      empty={
        <EmptyState icon={<CircleCheck />} title="None of these">
          Choose another count above.
        </EmptyState>
      }
      drawer={{
        shallow: true,
        title: ({ row, resemblance }) => `Row ${formatNumber(row)}: ${resemblance.name}`,
        content: (finding) => <Evidence {...{ finding, scope }} />,
      }}
    />
  );
}
