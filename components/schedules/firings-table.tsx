'use client';

import { History } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { DataTable } from '@/components/data-table/data-table';
import { LogLines } from '@/components/scripts/log-lines';
import { DescriptionList } from '@/components/ui/description-list';
import { DrawerSection } from '@/components/ui/drawer';
import { EmptyState } from '@/components/ui/empty-state';
import { formatDuration, formatNumber } from '@/components/ui/format';
import { ROW_STATES } from '@/lib/history/types';
import type { ListedFiring, ListedLoad } from '@/lib/schedules/list-firings';
import { importSetNumber } from '@/lib/staging/types';
import { FiringBadge } from './firing-badge';
import { formatZoned } from './zoned-time';

const TRIGGERS = { clock: 'The clock', catch_up: 'Catching up', parent: 'Its parent', manual: 'Run now' };

const startedBy = (firing: ListedFiring): string => firing.startedBy ?? TRIGGERS[firing.trigger];

interface Props {
  rows: ListedFiring[];
  total: number;
  timeZone: string;
  opened?: ListedFiring;
}

export function FiringsTable({ rows, total, timeZone, opened }: Props): ReactNode {
  const due = ({ dueAt }: ListedFiring) => formatZoned(dueAt, timeZone);
  return (
    <DataTable
      label="History"
      toolbar={<h2 className="font-semibold">History</h2>}
      rows={rows}
      total={total}
      rowId={({ id }) => String(id)}
      columns={[
        { id: 'due', header: 'Due', cell: due },
        { id: 'status', header: 'Result', cell: (firing) => <FiringBadge firing={firing} /> },
        { id: 'what', header: 'What happened', wrap: true, cell: (firing) => <Outcome firing={firing} /> },
        { id: 'trigger', header: 'Started by', cell: startedBy },
      ]}
      drawer={{ row: opened, title: due, content: (firing) => <FiringDetail firing={firing} /> }}
      empty={
        <EmptyState icon={<History />} title="It has not run yet">
          Wait for its time, or try it with Run now.
        </EmptyState>
      }
    />
  );
}

function Outcome({ firing: { loads, message, heldRunId } }: { firing: ListedFiring }): ReactNode {
  return (
    <div className="wrap-anywhere flex flex-col gap-0.5 py-1.5">
      {loads.map((load) => (
        <LoadLine key={load.loadId} load={load} />
      ))}
      {message && <p className="text-muted">{message}</p>}
      {heldRunId && (
        <p className="text-muted">
          It goes on once{' '}
          <Link href={`/runs/${heldRunId}`} className="link underline">
            run {heldRunId}
          </Link>{' '}
          is approved or discarded.
        </p>
      )}
    </div>
  );
}

function LoadLine({ load: { importSetId, fileName, run, archiveError } }: { load: ListedLoad }): ReactNode {
  const counts = [...ROW_STATES, 'missing' as const].flatMap((state) =>
    run?.status === 'committed' && run.counts[state] ? `${formatNumber(run.counts[state])} ${state}` : [],
  );
  return (
    <p className="flex flex-wrap gap-x-2">
      {importSetId ? (
        <Link href={`/import-sets/${importSetId}`} prefetch={false} className="link">
          {fileName ?? importSetNumber(importSetId)}
        </Link>
      ) : (
        fileName
      )}
      {run && (
        <Link href={`/runs/${run.id}`} prefetch={false} className="link">
          Run {run.id}
        </Link>
      )}
      <span className="text-muted">{run?.status === 'undone' ? 'since undone' : counts.join(', ')}</span>
      {archiveError && <span className="text-danger">Not archived: {archiveError}</span>}
    </p>
  );
}

function FiringDetail({ firing }: { firing: ListedFiring }): ReactNode {
  const { startedAt, finishedAt, log } = firing;
  const took = startedAt && finishedAt && formatDuration(finishedAt.getTime() - startedAt.getTime());
  return (
    <>
      <DrawerSection title="What happened">
        <DescriptionList
          items={[
            { label: 'Result', value: <FiringBadge firing={firing} /> },
            { label: 'Started by', value: startedBy(firing) },
            ...(took ? [{ label: 'Took', value: took }] : []),
          ]}
        />
        <Outcome firing={firing} />
      </DrawerSection>
      {log.length > 0 && (
        <DrawerSection title="Script log">
          <LogLines lines={log.map((line, index) => ({ ...line, number: index + 1 }))} />
        </DrawerSection>
      )}
    </>
  );
}
