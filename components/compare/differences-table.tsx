'use client';

import { Equal } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { DataColumn } from '@/components/data-table/column';
import { DataTable } from '@/components/data-table/data-table';
import { RecordLink } from '@/components/runs/record-link';
import { runHref } from '@/components/runs/run-columns';
import { StatusBadge } from '@/components/ui/badge';
import { EmptyState } from '@/components/ui/empty-state';
import { formatNumber } from '@/components/ui/format';
import { SelectFilter } from '@/components/ui/select-filter';
import { STATUSES } from '@/components/ui/tones';
import type { NamedDifference } from '@/lib/history/compare/compare-runs';
import type { ComparedState, Difference, Transition } from '@/lib/history/compare/differing-outcomes';

interface Step {
  runId: number;
  step: number;
}

const labelOf = (state: ComparedState) => (state === 'absent' ? 'Not in the run' : STATUSES[state].label);

function Outcome({ runId, step, state, row }: Step & Difference['sides'][number]): ReactNode {
  if (state === 'absent') return <span className="text-muted">{labelOf(state)}</span>;
  return (
    <>
      <StatusBadge status={state} />
      {row && (
        <Link
          prefetch={false}
          className="link ml-2 text-xs"
          href={`${runHref({ id: runId })}?step=${step + 1}&row=${row}`}
        >
          Row {formatNumber(row)}
        </Link>
      )}
    </>
  );
}

interface DifferencesTableProps {
  steps: Step[];
  transitions: Transition[];
  differences: NamedDifference[];
  total: number;
}

export function DifferencesTable({ steps, transitions, differences, total }: DifferencesTableProps): ReactNode {
  const columns: DataColumn<NamedDifference>[] = [
    {
      id: 'record',
      header: 'Record',
      cell: ({ record }) => (record ? <RecordLink record={record} /> : <span className="text-muted">None</span>),
    },
    ...steps.map(({ runId, step }, side) => ({
      id: `side-${side}`,
      header: `In run ${runId}`,
      cell: ({ sides }: NamedDifference) => <Outcome {...{ runId, step }} {...sides[side]} />,
    })),
  ];
  const options = transitions.map(({ id, states, count }) => ({
    value: id,
    label: `${states.map(labelOf).join(' → ')} (${formatNumber(count)})`,
  }));
  return (
    <DataTable
      label="Outcomes that differ"
      columns={columns}
      rows={differences}
      rowId={({ recordId, sides }) => JSON.stringify([recordId, sides])}
      total={total}
      toolbar={<SelectFilter label="Kind of difference" param="change" all="Every difference" options={options} />}
      empty={!transitions.length && <EmptyState icon={<Equal />} title="No outcome differs" />}
    />
  );
}
