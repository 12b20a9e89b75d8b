'use client';

import { CopyCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DataColumn } from '@/components/data-table/column';
import { DataTable } from '@/components/data-table/data-table';
import { Badge, StatusBadge } from '@/components/ui/badge';
import { EmptyState } from '@/components/ui/empty-state';
import { formatCount, formatNumber } from '@/components/ui/format';
import { Time } from '@/components/ui/time';
import type { InsertingRun } from '@/lib/history/duplicates/list-inserting-runs';
import { duplicatesHref } from './wording';

function Verdict({ run: { diagnosis, repaired, isUnusual, status } }: { run: InsertingRun }): ReactNode {
  if (!diagnosis)
    return isUnusual ? (
      <Badge tone="warning">Unusually many inserts: open to check</Badge>
    ) : (
      <span className="text-muted">Open to check</span>
    );
  const found = diagnosis.likely + diagnosis.possible;
  if (!found) return 'None found';
  const tone = status !== 'committed' ? 'neutral' : diagnosis.likely > repaired ? 'danger' : 'warning';
  return (
    <span className="space-x-2">
      {found > repaired && (
        <Badge tone={tone}>
          {formatCount(found - repaired, diagnosis.likely > repaired ? 'duplicate' : 'possible duplicate')}
        </Badge>
      )}
      {repaired > 0 && <Badge tone="success">{formatNumber(repaired)} repaired</Badge>}
      <span className="text-muted">{diagnosis.keyChanges[0]?.text}</span>
    </span>
  );
}

const COLUMNS: DataColumn<InsertingRun>[] = [
  { id: 'run', header: 'Run', cell: (run) => `Run ${run.id}` },
  { id: 'status', header: 'Status', cell: (run) => <StatusBadge status={run.status} /> },
  { id: 'map', header: 'Map', cell: (run) => run.mapName },
  { id: 'table', header: 'Table', cell: (run) => run.target },
  { id: 'file', header: 'File', hidden: true, cell: (run) => run.fileName },
  { id: 'inserts', header: 'Inserts', align: 'right', cell: (run) => formatNumber(run.inserts) },
  { id: 'verdict', header: 'Duplicates', className: 'w-full min-w-64 max-w-0!', cell: (run) => <Verdict run={run} /> },
  { id: 'started', header: 'Started', cell: (run) => <Time value={run.createdAt} /> },
];

export function InsertingRunsTable(page: { rows: InsertingRun[]; hasMore: boolean }): ReactNode {
  return (
    <DataTable
      label="Runs that inserted rows"
      columns={COLUMNS}
      {...page}
      rowId={({ id, step }) => `${id}-${step}`}
      rowHref={({ id, step }) => duplicatesHref(id, step)}
      empty={
        <EmptyState icon={<CopyCheck />} title="No run has inserted a row yet">
          Once one does, open it here to see whether its inserts repeat records that were already there.
        </EmptyState>
      }
    />
  );
}
