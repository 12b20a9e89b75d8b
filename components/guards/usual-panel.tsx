import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { formatNumber } from '@/components/ui/format';
import { Panel } from '@/components/ui/panel';
import type { RunStep } from '@/db/schema/runs';
import { readUsual } from '@/lib/history/read-usual';
import type { GuardFinding } from '@/lib/history/types';
import { type Figure, figuresOf, type Usual, unusualFigures } from '@/lib/history/usual-figures';
import { type FiguresLine, FiguresTable } from './figures-table';

const WATCHED: Partial<Record<GuardFinding['name'], Figure[]>> = {
  inserts: ['inserted'],
  missing: ['missing'],
  row_count: ['rows'],
  failures: ['skipped', 'error'],
  repeat: ['inserted'],
};

function usualLines({ runs, median, lowest, highest }: Usual): FiguresLine[] {
  const usual = (figure: Figure) => formatNumber(median[figure]);
  if (runs === 1) return [{ name: 'The one earlier run', cell: usual }];
  const range = (figure: Figure) => [...new Set([lowest[figure], highest[figure]])].map(formatNumber).join('–');
  return [
    { name: 'Usually', cell: usual },
    { name: `Range of the last ${runs} runs`, cell: (figure) => <span className="text-muted">{range(figure)}</span> },
  ];
}

/** One map's figures in a run that its guards stopped, beside those of its earlier runs. */
export async function UsualPanel({ step, findings }: { step: RunStep; findings: GuardFinding[] }): Promise<ReactNode> {
  const usual = await readUsual(step);
  const figures = figuresOf(step.counts);
  const watched = findings.flatMap(({ name }) => WATCHED[name] ?? []).filter((figure) => figures[figure] > 0);
  const marked = new Set([...watched, ...unusualFigures(figures, usual)]);
  const cell = (figure: Figure) =>
    marked.has(figure) ? (
      <Badge tone="warning" className="-mr-1.5">
        <TriangleAlert aria-label="Unusual" role="img" />
        {formatNumber(figures[figure])}
      </Badge>
    ) : (
      formatNumber(figures[figure])
    );
  return (
    <Panel flush>
      <FiguresTable
        label={`Figures of ${step.mapName}`}
        lines={[{ name: 'This run', cell }, ...(usual ? usualLines(usual) : [])]}
      />
      {!usual && (
        <p className="border-t px-3 py-2 text-muted">This map has committed no earlier file to compare with.</p>
      )}
    </Panel>
  );
}
