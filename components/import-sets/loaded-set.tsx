import { Play } from 'lucide-react';
import type { SearchParams } from 'nuqs/server';
import type { ReactNode } from 'react';
import { MapsPanel } from '@/components/maps/maps-panel';
import { RunButtons } from '@/components/runs/run-buttons';
import { RunsTable } from '@/components/runs/runs-table';
import { AutoRefresh } from '@/components/ui/auto-refresh';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { LinkTabs } from '@/components/ui/tabs';
import type { DataSource, ImportSet } from '@/db/schema/staging';
import { listRuns } from '@/lib/history/list-runs';
import { isUnfinished } from '@/lib/history/run-status';
import { findMapsOfStagingTable, type SavedMap } from '@/lib/maps/find-map';
import { type ColumnDrift, findColumnDrift } from '@/lib/staging/drift/find-drift';
import { TEST_LOAD_ROWS } from '@/lib/staging/types';
import { DriftNotice } from './drift-notice';
import { LoadWholeFile } from './load-whole-file';
import { NextStep } from './next-step';
import { ProfileTab } from './profile-tab';
import { ReadingNotes } from './reading/reading-notes';
import { ReadingTab } from './reading/reading-tab';
import { RowsTab } from './rows-tab';
import { SetHeader } from './set-header';

interface LoadedSetProps {
  set: ImportSet;
  source: DataSource | null;
  search: SearchParams;
  canManage: boolean;
}

export async function LoadedSet({ set, source, search, canManage }: LoadedSetProps): Promise<ReactNode> {
  const [maps, runs, drift] = await Promise.all([
    findMapsOfStagingTable(set.stagingTableId),
    listRuns({ importSetId: set.id }),
    set.state === 'loaded' ? findColumnDrift(set) : null,
  ]);
  const tabs = [
    { id: 'rows', label: 'Rows', count: set.rowCount, content: <RowsTab set={set} runs={runs} search={search} /> },
    { id: 'columns', label: 'Columns', count: set.columns.length, content: <ProfileTab set={set} /> },
    {
      id: 'maps',
      label: 'Maps',
      count: maps.length,
      content: <MapsPanel stagingTableId={set.stagingTableId} importSetId={set.id} canManage={canManage} />,
    },
    {
      id: 'runs',
      label: 'Runs',
      count: runs.length,
      content: (
        <Panel flush>
          <RunsTable runs={runs} omit={['source']} empty={NO_RUNS} />
        </Panel>
      ),
    },
    ...(set.reading
      ? [
          {
            id: 'reading',
            label: 'How it was read',
            content: <ReadingTab set={set} canManage={canManage} hasRuns={runs.length > 0} />,
          },
        ]
      : []),
  ];
  const current = tabs.find(({ id }) => id === search.tab) ?? tabs[0];
  const hrefOf = (tab: string) => `/import-sets/${set.id}${tab === 'rows' ? '' : `?tab=${tab}`}`;
  return (
    <>
      <SetHeader
        canDelete={canManage}
        set={set}
        source={source}
        actions={
          canManage &&
          maps.length > 0 && (
            <RunButtons
              importSetId={set.id}
              disabledReason={obstacleToRun(maps, drift)}
              quiet={set.state === 'processed'}
            />
          )
        }
      />
      <AutoRefresh active={current.id === 'rows' && runs.some(isUnfinished)} everyMs={2000} />
      <div className="flex flex-col gap-2 empty:hidden">
        {set.isTest && (
          <Notice tone="info" actions={canManage && set.uploadId && <LoadWholeFile importSetId={set.id} />}>
            This is a test load: at most the first {TEST_LOAD_ROWS} rows of the file.
          </Notice>
        )}
        {drift && <DriftNotice importSetId={set.id} columns={set.columns} drift={drift} canManage={canManage} />}
        {canManage && !maps.length && <NextStep importSetId={set.id} />}
      </div>
      <div className="flex flex-col gap-4">
        <LinkTabs
          label="Import set"
          tabs={tabs.map(({ id, label, count }) => ({ label, count, href: hrefOf(id), active: id === current.id }))}
        />
        {current.id === 'rows' && (
          <ReadingNotes
            notes={set.reading?.notes}
            actions={
              <LinkButton size="sm" href={hrefOf('reading')}>
                {canManage ? 'Change settings' : 'Details'}
              </LinkButton>
            }
          />
        )}
        {current.content}
      </div>
    </>
  );
}

function obstacleToRun(maps: SavedMap[], drift: ColumnDrift | null): string | undefined {
  if (!maps.some(({ active }) => active)) return 'No map is active.';
  const lacking = drift?.lost.find((column) => column.maps.some(({ onlyInScript }) => !onlyInScript));
  return lacking && `This file lacks the mapped column ${lacking.label}.`;
}

const NO_RUNS = (
  <EmptyState icon={<Play />} title="Not run yet">
    A dry run shows what would happen to each row, and changes nothing.
  </EmptyState>
);
