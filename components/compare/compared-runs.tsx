import Link from 'next/link';
import type { ReactNode } from 'react';
import { FiguresTable } from '@/components/guards/figures-table';
import { ChangeList } from '@/components/maps/editor/change-list';
import { runHref } from '@/components/runs/run-columns';
import { StatusBadge } from '@/components/ui/badge';
import { DescriptionList } from '@/components/ui/description-list';
import { formatCount, formatNumber } from '@/components/ui/format';
import { Panel } from '@/components/ui/panel';
import { Time } from '@/components/ui/time';
import type { ComparedSide, RunComparison } from '@/lib/history/compare/compare-runs';
import { type Figure, figuresOf } from '@/lib/history/usual-figures';

function Side({ side: { run, step }, ownColumns }: { side: ComparedSide; ownColumns: string[] }): ReactNode {
  const title = (
    <>
      <Link className="link" href={runHref(run)}>
        Run {run.id}
      </Link>
      <StatusBadge status={run.status} />
    </>
  );
  const started = (
    <>
      {run.startedBy}, <Time value={run.createdAt} />
    </>
  );
  const items = [
    { label: 'File', value: `${run.fileName ?? 'No file'}, ${formatCount(run.rowCount, 'row')}` },
    { label: 'Map', value: `${step.mapName}, version ${step.mapVersion}` },
    { label: 'Started by', value: started },
    ...(ownColumns.length ? [{ label: 'Columns only here', value: ownColumns.join(', ') }] : []),
  ];
  return (
    <Panel title={title}>
      <DescriptionList items={items} />
    </Panel>
  );
}

function signed(difference: number): ReactNode {
  if (!difference) return <span className="text-muted">0</span>;
  return <span className="font-semibold">{`${difference > 0 ? '+' : '−'}${formatNumber(Math.abs(difference))}`}</span>;
}

/** The two runs' files, maps and counts. */
export function ComparedRuns({
  comparison: { sides, mapChanges, ownColumns },
}: {
  comparison: RunComparison;
}): ReactNode {
  const figures = sides.map(({ step }) => figuresOf(step.counts));
  const lines = [
    ...sides.map(({ run }, at) => ({
      name: `Run ${run.id}`,
      cell: (figure: Figure) => formatNumber(figures[at][figure]),
    })),
    { name: 'Difference', cell: (figure: Figure) => signed(figures[1][figure] - figures[0][figure]) },
  ];
  return (
    <>
      <div className="grid gap-5 md:grid-cols-2">
        {sides.map((side, at) => (
          <Side key={at} side={side} ownColumns={ownColumns[at]} />
        ))}
      </div>
      {mapChanges && mapChanges.length > 0 && (
        <Panel title="What changed in the map">
          <ChangeList changes={mapChanges} />
        </Panel>
      )}
      <Panel flush>
        <FiguresTable label="Counts" lines={lines} />
      </Panel>
    </>
  );
}
