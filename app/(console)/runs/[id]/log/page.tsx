import { createLoader, parseAsInteger, parseAsStringLiteral, type SearchParams } from 'nuqs/server';
import type { ReactNode } from 'react';
import { idParam, orNotFound } from '@/app/_lib/or-not-found';
import { requireActor } from '@/app/_lib/require-actor';
import { readTableParams } from '@/components/data-table/table-params';
import { RunHeader } from '@/components/runs/run-header';
import { RunNotice } from '@/components/runs/run-notice';
import { RunLogTable } from '@/components/scripts/run-log-table';
import { RunLogTabs } from '@/components/scripts/run-log-tabs';
import { AutoRefresh } from '@/components/ui/auto-refresh';
import { Page } from '@/components/ui/page';
import { can } from '@/lib/auth/actor';
import { loadRunContext } from '@/lib/history/run-context';
import { isUnfinished } from '@/lib/history/run-status';
import { countLog, readLog } from '@/lib/scripts/log/read-log';
import { LOG_LEVELS } from '@/lib/scripts/types';

export const metadata = { title: 'Script log' };

interface RunLogPageProps {
  params: Promise<{ id: string }>;
  searchParams: Promise<SearchParams>;
}

const loadView = createLoader({ level: parseAsStringLiteral(LOG_LEVELS), of: parseAsInteger.withDefault(0) });

export default async function RunLogPage({ params, searchParams }: RunLogPageProps): Promise<ReactNode> {
  const canManage = can(await requireActor('read'), 'manage');
  const { run } = await orNotFound(loadRunContext(idParam((await params).id)));
  const [{ level, of }, page] = await Promise.all([loadView(searchParams), readTableParams(searchParams)]);
  const filter = { search: page.q, row: of >= 1 && of <= run.rowCount ? of : undefined };
  const [counts, lines] = await Promise.all([
    countLog(run.id, filter),
    readLog(run.id, { ...filter, level: level ?? undefined }, page),
  ]);
  return (
    <Page>
      <AutoRefresh active={isUnfinished(run)} />
      <RunHeader run={run} canManage={canManage} />
      <RunNotice run={run} canManage={canManage} />
      <RunLogTabs runId={run.id} shown="log" />
      <RunLogTable
        runId={run.id}
        mapNames={run.steps.map((step) => step.mapName)}
        {...{ lines, counts }}
        total={counts[level ?? 'all']}
        onlyRow={filter.row ?? null}
      />
    </Page>
  );
}
