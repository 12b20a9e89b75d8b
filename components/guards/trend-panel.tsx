import Link from 'next/link';
import type { ReactNode } from 'react';
import { compareHref, runHref } from '@/components/runs/run-columns';
import { StatusBadge } from '@/components/ui/badge';
import { LinkButton } from '@/components/ui/button';
import { formatNumber } from '@/components/ui/format';
import { Panel } from '@/components/ui/panel';
import { readTrend, type TrendRun } from '@/lib/history/read-trend';
import { wasApplied } from '@/lib/history/run-status';
import { figureLabel } from './figures';
import { isUnusual, TrendChart } from './trend-chart';

const EXPLAINED_RUNS = 5;

function explain({ status, warning, unusual, figures }: TrendRun): string {
  const sentences = unusual.map(
    ({ figure, usually }) =>
      `${figureLabel(figure)}: ${formatNumber(figures[figure])}, usually ${formatNumber(usually)}.`,
  );
  if (!warning) return sentences.join(' ');
  return wasApplied({ status }) ? `Approved although a guard said: ${warning}` : warning;
}

/** A data source's runs side by side. It draws nothing before the first. */
export async function TrendPanel({ dataSourceId }: { dataSourceId: number }): Promise<ReactNode> {
  const runs = await readTrend(dataSourceId);
  if (!runs.length) return null;
  const [before, last] = runs.filter(({ status }) => status !== 'failed').slice(-2);
  const unusual = runs.filter(isUnusual).reverse().slice(0, EXPLAINED_RUNS);
  return (
    <Panel
      flush
      title="Run over run"
      description="Each state has its own scale. Pale bars are runs that are not in effect."
      actions={
        last && (
          <LinkButton size="sm" href={compareHref(last, before)} prefetch={false}>
            Compare the last two
          </LinkButton>
        )
      }
    >
      <TrendChart runs={runs} />
      {unusual.length > 0 && (
        <ul aria-label="Latest unusual runs" className="divide-y border-t">
          {unusual.map((run) => (
            <li key={run.id} className="flex items-baseline gap-2.5 px-3 py-2">
              <Link href={runHref(run)} prefetch={false} className="link whitespace-nowrap">
                Run {run.id}
              </Link>
              <StatusBadge status={run.status} />
              <span className="wrap-anywhere line-clamp-2 min-w-0 text-muted">{explain(run)}</span>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
