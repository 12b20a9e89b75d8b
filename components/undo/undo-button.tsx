'use client';

import { Undo2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { undoAction } from '@/app/(console)/runs/[id]/undo/actions';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { formatCount } from '@/components/ui/format';
import { useAction } from '@/components/ui/use-action';

/** Starts a preview, and opens it. */
export function UndoButton({ runId, label }: { runId: number; label?: string }): ReactNode {
  const router = useRouter();
  const { run, pending } = useAction(undoAction, { onSuccess: () => router.push(`/runs/${runId}/undo`) });
  return (
    <Button pending={pending} onClick={() => run({ runId, preview: true })}>
      {!label && <Undo2 />}
      {label ?? 'Undo…'}
    </Button>
  );
}

export function ConfirmUndoButton({
  runId,
  counts: { reverted, conflicts },
}: {
  runId: number;
  counts: { reverted: number; conflicts: number };
}): ReactNode {
  return (
    <ConfirmDialog
      danger
      title={`Undo run ${runId}?`}
      description={`By the preview, this reverts ${formatCount(reverted, 'record')}${conflicts ? ` and leaves ${formatCount(conflicts, 'conflict')} alone` : ''}.`}
      trigger={<Button variant="primary">Undo this run…</Button>}
      confirmLabel="Undo run"
      onConfirm={() => undoAction({ runId, preview: false })}
    >
      <p>
        Conflicts are looked for again, so a record that was edited since the preview is left alone too. A run can be
        undone only once.
      </p>
    </ConfirmDialog>
  );
}
