import type { ReactNode } from 'react';
import { SimpleTable } from '@/components/data-table/simple-table';
import { AutoRefresh } from '@/components/ui/auto-refresh';
import type { RunSummary } from '@/lib/history/list-runs';
import { isUnfinished } from '@/lib/history/run-status';
import { RUN_COLUMNS, runHref } from './run-columns';

interface RunsTableProps {
  runs: RunSummary[];
  /** Columns that the page around it makes needless. */
  omit?: ('source' | 'maps')[];
  empty?: ReactNode;
}

/** A short list of runs for another screen, kept live while any is unfinished. Put it in a flush `Panel`. */
export function RunsTable({ runs, omit = [], empty }: RunsTableProps): ReactNode {
  const columns = RUN_COLUMNS.filter(({ id, hidden }) => !hidden && !omit.some((omitted) => omitted === id));
  return (
    <>
      <AutoRefresh active={runs.some(isUnfinished)} />
      <SimpleTable label="Runs" columns={columns} rows={runs} rowId={(run) => run.id} rowHref={runHref} empty={empty} />
    </>
  );
}
