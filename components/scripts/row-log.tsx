import Link from 'next/link';
import type { ReactNode } from 'react';
import { DrawerSection } from '@/components/ui/drawer';
import { readLog } from '@/lib/scripts/log/read-log';
import { LogLines } from './log-lines';

const SHOWN = 50;

/** A row's log lines, for its drawer. */
export async function RowLog({ runId, row }: { runId: number; row: number }): Promise<ReactNode> {
  const lines = await readLog(runId, { row }, { offset: 0, limit: SHOWN + 1 });
  if (lines.length === 0) return null;
  return (
    <DrawerSection title="Script log">
      <LogLines lines={lines.slice(0, SHOWN)} />
      {lines.length > SHOWN && (
        <Link className="link text-xs" href={`/runs/${runId}/log?of=${row}`}>
          See all of this row’s lines
        </Link>
      )}
    </DrawerSection>
  );
}
