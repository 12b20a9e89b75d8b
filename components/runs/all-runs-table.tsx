'use client';

import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { DataTable } from '@/components/data-table/data-table';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { SearchInput } from '@/components/ui/search-input';
import { SelectFilter } from '@/components/ui/select-filter';
import { STATUSES } from '@/components/ui/tones';
import type { RunSummary } from '@/lib/history/list-runs';
import { RUN_STATUSES } from '@/lib/history/run-status';
import { RUN_COLUMNS, runHref } from './run-columns';

const STATUS_OPTIONS = RUN_STATUSES.map((status) => ({ value: status, label: STATUSES[status].label }));

const NO_RUNS = (
  <EmptyState
    icon={<Play />}
    title="Nothing has run yet"
    actions={<LinkButton href="/sources">Go to data sources</LinkButton>}
  >
    Load a file and give it a map. A dry run then shows what each row would do, without changing anything.
  </EmptyState>
);

interface AllRunsTableProps {
  runs: RunSummary[];
  total: number;
  isFiltered: boolean;
}

export function AllRunsTable({ runs, total, isFiltered }: AllRunsTableProps): ReactNode {
  return (
    <DataTable
      label="Runs"
      columns={RUN_COLUMNS}
      rows={runs}
      rowId={(run) => run.id}
      rowHref={runHref}
      total={total}
      empty={!isFiltered && NO_RUNS}
      toolbar={
        <>
          <SearchInput label="Search by source, file, map or table" />
          <SelectFilter label="Status" param="status" all="Any status" options={STATUS_OPTIONS} />
        </>
      }
    />
  );
}
