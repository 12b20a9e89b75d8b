import Link from 'next/link';
import type { ReactNode } from 'react';
import { RowValues } from '@/components/import-sets/row-values';
import { runHref } from '@/components/runs/run-columns';
import { formatNumber } from '@/components/ui/format';
import { Notice } from '@/components/ui/notice';
import { Time } from '@/components/ui/time';
import { STATUSES } from '@/components/ui/tones';
import type { RowRetry } from '@/lib/review/list-retries';
import type { QueuedRow } from '@/lib/review/list-rows';
import { importSetNumber } from '@/lib/staging/types';
import { ConflictNotice } from './conflict-notice';
import { ReopenButton } from './row-actions';
import { RowEditor } from './row-editor';
import { RowRetries } from './row-retries';

export function QueuedRowDetail({
  row,
  retries,
  canFix,
}: {
  row: QueuedRow;
  retries: RowRetry[];
  canFix: boolean;
}): ReactNode {
  const { id, dismissal, conflict } = row;
  return (
    <>
      <div className="space-y-2">
        <Notice tone={STATUSES[row.state].tone}>{row.message}</Notice>
        <p className="text-muted text-xs">
          From{' '}
          <Link className="link" href={`/import-sets/${row.importSetId}?row=${row.row}`}>
            {importSetNumber(row.importSetId)}
          </Link>{' '}
          in{' '}
          <Link className="link" href={`${runHref({ id: row.runId })}?row=${row.row}`}>
            run {row.runId}
          </Link>
          . First seen <Time value={row.firstSeenAt} />
          {row.loads > 1 && `, and now in ${formatNumber(row.loads)} loads`}.
        </p>
      </div>
      {dismissal && (
        <Notice
          tone="neutral"
          title={`Dismissed by ${dismissal.dismissedBy}`}
          actions={canFix && <ReopenButton selection={{ id }} />}
        >
          <p className="whitespace-pre-line">{dismissal.note}</p>
        </Notice>
      )}
      {conflict && !dismissal && <ConflictNotice selection={{ id }} rows={1} detail={conflict} canFix={canFix} />}
      {canFix && !dismissal ? <RowEditor row={row} /> : <RowValues row={row} columns={row.columns} positional />}
      <RowRetries row={row.row} retries={retries} />
    </>
  );
}
