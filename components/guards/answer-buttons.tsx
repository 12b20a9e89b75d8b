'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { approveRunAction, discardRunAction } from '@/app/(console)/runs/actions';
import { runHref } from '@/components/runs/run-columns';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { Checkbox } from '@/components/ui/input';
import { Notice } from '@/components/ui/notice';
import type { GuardFinding } from '@/lib/history/types';
import { Findings } from './findings';

interface AnswerButtonsProps {
  runId: number;
  findings: GuardFinding[];
  /** A run that has committed a newer file since. */
  newerRunId?: number;
}

export function AnswerButtons({ runId, findings, newerRunId }: AnswerButtonsProps): ReactNode {
  const router = useRouter();
  const [overwriteRunId, setOverwriteRunId] = useState<number>();
  return (
    <>
      <ConfirmDialog
        title={`Discard run ${runId}?`}
        description="Nothing is applied, and the run stops waiting for a person. Its rows stay on view, and its import set can be run again."
        trigger={<Button variant={newerRunId ? 'primary' : 'secondary'}>Discard…</Button>}
        confirmLabel="Discard run"
        onConfirm={() => discardRunAction(runId)}
      />
      <ConfirmDialog
        title={`Approve run ${runId}?`}
        description="The same rows and map versions run again and are committed. If the figures have grown since, the run is held again."
        trigger={<Button variant={newerRunId ? 'secondary' : 'primary'}>Approve…</Button>}
        confirmLabel="Approve and run"
        danger={newerRunId !== undefined}
        onOpenChange={(open) => {
          setOverwriteRunId(undefined);
          // A newer file may have committed since the page was drawn.
          if (open) router.refresh();
        }}
        onConfirm={() => approveRunAction({ runId, overwriteRunId })}
        onSuccess={(id) => router.push(runHref({ id }))}
      >
        <Notice tone="warning">
          <Findings findings={findings} />
        </Notice>
        {newerRunId && (
          <Checkbox
            label={`Put this older file over what run ${newerRunId} committed`}
            checked={overwriteRunId === newerRunId}
            onChange={({ target }) => setOverwriteRunId(target.checked ? newerRunId : undefined)}
          />
        )}
      </ConfirmDialog>
    </>
  );
}
