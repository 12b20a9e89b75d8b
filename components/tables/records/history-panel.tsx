import Link from 'next/link';
import type { ReactNode } from 'react';
import { ChangeDiff } from '@/components/runs/change-diff';
import { Badge } from '@/components/ui/badge';
import { formatNumber } from '@/components/ui/format';
import { Panel } from '@/components/ui/panel';
import { fieldDiffs } from '@/lib/history/field-diffs';
import { loadDisplay } from '@/lib/history/load-display';
import { readChangesOfRecord } from '@/lib/history/read-changes';
import type { Catalog } from '@/lib/targets/types';

const SHOWN = 20;
const KINDS = {
  insert: { label: 'Inserted', tone: 'success' },
  update: { label: 'Updated', tone: 'info' },
  delete: { label: 'Deleted', tone: 'danger' },
} as const;

export function HistoryFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <Panel
      flush
      title="History"
      description="What runs did to this record, newest first. Edits by hand are in the audit log."
    >
      {typeof children === 'string' ? <p className="p-3 text-muted">{children}</p> : children}
    </Panel>
  );
}

export async function HistoryPanel({
  table,
  id,
  catalog,
}: {
  table: string;
  id: string;
  catalog: Catalog;
}): Promise<ReactNode> {
  const all = await readChangesOfRecord(table, id);
  if (all.length === 0) return <HistoryFrame>No run has changed this record.</HistoryFrame>;
  const changes = all.slice(0, SHOWN);
  const display = await loadDisplay(catalog, changes);
  return (
    <HistoryFrame>
      <ol className="divide-y">
        {changes.map((change, index) => (
          <li key={index} className="flex flex-col gap-2 p-3">
            <p className="flex items-center gap-2">
              <Badge tone={KINDS[change.kind].tone}>{KINDS[change.kind].label}</Badge>
              <Link
                className="link"
                href={`/runs/${change.runId}${change.row ? `?step=${change.step + 1}&row=${change.row}` : ''}`}
              >
                Run {change.runId}
                {change.row > 0 && `, row ${formatNumber(change.row)}`}
              </Link>
            </p>
            <ChangeDiff diffs={fieldDiffs(change, display)} />
          </li>
        ))}
        {all.length > SHOWN && <li className="p-3 text-muted">And {formatNumber(all.length - SHOWN)} earlier.</li>}
      </ol>
    </HistoryFrame>
  );
}
