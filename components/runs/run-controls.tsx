'use client';

import type { ReactNode } from 'react';
import { cancelRunAction } from '@/app/(console)/runs/actions';
import { Button } from '@/components/ui/button';
import { useAction } from '@/components/ui/use-action';

export function CancelRunButton({ runId, isRequested }: { runId: number; isRequested: boolean }): ReactNode {
  const { run, pending } = useAction(cancelRunAction);
  return (
    <Button pending={pending || isRequested} onClick={() => run(runId)}>
      {isRequested ? 'Cancelling' : 'Cancel run'}
    </Button>
  );
}
