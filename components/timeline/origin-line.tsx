import Link from 'next/link';
import type { ReactNode } from 'react';
import { formatNumber } from '@/components/ui/format';
import type { Origin } from '@/lib/history/timeline/read-origins';

/** Such as "Run 12 · hr.csv, line 41 · hr-to-people v3". */
export function OriginLine({ origin }: { origin: Origin }): ReactNode {
  const { runId, step, row, fileName, line, mapName, mapVersion, isRepair, startedBy } = origin;
  const place = row ? (line ? `line ${formatNumber(line)}` : `row ${formatNumber(row)}`) : null;
  const facts = isRepair
    ? [`${mapName}, by ${startedBy}`]
    : [[fileName, place].filter(Boolean).join(', '), `${mapName} v${mapVersion}`];
  return (
    <span className="wrap-anywhere">
      <Link className="link" href={`/runs/${runId}${row ? `?step=${step + 1}&row=${row}` : ''}`} prefetch={false}>
        Run {runId}
      </Link>
      <span className="text-muted">{facts.map((fact) => fact && ` · ${fact}`)}</span>
    </span>
  );
}
