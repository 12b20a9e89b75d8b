import type { SearchParams } from 'nuqs/server';
import type { ReactNode } from 'react';
import { readTableParams } from '@/components/data-table/table-params';
import type { ImportSet } from '@/db/schema/staging';
import type { RunSummary } from '@/lib/history/list-runs';
import { listRowRetries } from '@/lib/review/list-retries';
import { pageRows } from '@/lib/staging/page-rows';
import { readRows } from '@/lib/staging/read-rows';
import { readRowStates } from '@/lib/staging/row-states';
import { shortened } from '@/lib/staging/types';
import { readColumnFilters } from './column-filter-param';
import { StagedRowsTable } from './staged-rows-table';

const DRAWER_CELL_LENGTH = 20_000;
/** The table has room for the latest runs. The drawer has the others too. */
const RUN_COLUMNS = 3;

interface RowsTabProps {
  set: ImportSet;
  runs: RunSummary[];
  search: SearchParams;
}

export async function RowsTab({ set, runs, search }: RowsTabProps): Promise<ReactNode> {
  const { q, offset, limit, row } = await readTableParams(search);
  const [page, [openRow]] = await Promise.all([
    pageRows(set, { search: q, columns: readColumnFilters(search).filter }, offset, limit),
    /^\d{1,9}$/.test(row ?? '') ? readRows(set.id, [Number(row)]) : [],
  ]);
  const loads = runs.filter(({ retryId }) => retryId === null);
  const shownRuns = loads.filter(({ status }) => status !== 'failed' && status !== 'cancelled').slice(0, RUN_COLUMNS);
  const [pageRuns, openRowRuns, openRowRetries] = await Promise.all([
    readRowStates(
      shownRuns,
      page.rows.map((each) => each.row),
    ),
    openRow ? readRowStates(loads, [openRow.row]) : [],
    openRow ? listRowRetries(set, openRow) : [],
  ]);
  return (
    <StagedRowsTable
      importSetId={set.id}
      openRowRetries={openRowRetries}
      columns={set.columns}
      positional={set.positional}
      rows={page.rows.map((each) => shortened(each))}
      total={page.total}
      pageRuns={pageRuns}
      openRowRuns={openRowRuns}
      openRow={openRow ? shortened(openRow, DRAWER_CELL_LENGTH) : null}
    />
  );
}
