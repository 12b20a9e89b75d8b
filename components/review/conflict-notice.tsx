'use client';

import type { ReactNode } from 'react';
import { retryAction } from '@/app/(console)/review/actions';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { formatCount } from '@/components/ui/format';
import { Notice } from '@/components/ui/notice';
import type { Selection } from '@/lib/review/selection';

interface ConflictNoticeProps {
  selection: Selection;
  rows: number;
  canFix: boolean;
  /** For one row: what it would overwrite. */
  detail?: string;
}

export function ConflictNotice({ selection, rows, canFix, detail }: ConflictNoticeProps): ReactNode {
  if (!rows) return null;
  const overwrite = (
    <ConfirmDialog
      title="Overwrite what the later load wrote?"
      description={`The older values of ${formatCount(rows, 'row')} will replace it. An admin can undo the retry.`}
      trigger={<Button size="sm">Overwrite</Button>}
      confirmLabel="Overwrite"
      danger
      onConfirm={() => retryAction({ selection, fix: { overwrite: true } })}
    />
  );
  return (
    <Notice
      tone="warning"
      title={`The retry left out ${formatCount(rows, 'row')}, so as not to overwrite a later load.`}
      actions={canFix && overwrite}
    >
      {detail} Overwrite the later values, or keep them by dismissing {rows === 1 ? 'the row' : 'the rows'}.
    </Notice>
  );
}
