'use client';

import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { approveRunAction, cancelRunAction } from '@/app/(console)/runs/actions';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { useAction } from '@/components/ui/use-action';
import { runHref } from './run-columns';

export function CancelRunButton({ runId, isRequested }: { runId: number; isRequested: boolean }): ReactNode {
  const { run, pending } = useAction(cancelRunAction);
  return (
    <Button pending={pending || isRequested} onClick={() => run(runId)}>
      {isRequested ? 'Cancelling' : 'Cancel run'}
    </Button>
  );
}

/** `children` say what is being accepted. */
export function ApproveRunButton({ runId, children }: { runId: number; children: ReactNode }): ReactNode {
  const router = useRouter();
  return (
    <ConfirmDialog
      title={`Approve run ${runId}?`}
      description="The same rows and map versions run again and are committed. If the figures have grown since, the run is held again."
      trigger={<Button variant="primary">Approve…</Button>}
      confirmLabel="Approve and run"
      onConfirm={() => approveRunAction(runId)}
      onSuccess={(id) => router.push(runHref({ id }))}
    >
      {children}
    </ConfirmDialog>
  );
}
