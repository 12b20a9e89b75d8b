import type { ReactNode } from 'react';
import { LinkTabs } from '@/components/ui/tabs';
import { countLog } from '@/lib/scripts/log/read-log';

/** Leads between a run's rows and its log. A run that logged nothing has no need of it. */
export async function RunLogTabs({ runId, shown }: { runId: number; shown: 'rows' | 'log' }): Promise<ReactNode> {
  const { all } = await countLog(runId);
  if (all === 0 && shown === 'rows') return null;
  const tabs = [
    { label: 'Rows', href: `/runs/${runId}`, active: shown === 'rows' },
    { label: 'Script log', count: all, href: `/runs/${runId}/log`, active: shown === 'log' },
  ];
  return <LinkTabs label="Run" tabs={tabs} />;
}
