'use client';

import { Pause, Play } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ComponentProps, ReactNode } from 'react';
import { deleteScheduleAction, runNowAction, setPausedAction } from '@/app/(console)/schedules/actions';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { useAction } from '@/components/ui/use-action';

type Props = { id: number } & Pick<ComponentProps<typeof Button>, 'size' | 'variant'>;

export function RunNowButton({ id, ...look }: Props): ReactNode {
  const { run, pending } = useAction(runNowAction, { success: 'The import is queued.' });
  return (
    <Button {...look} pending={pending} onClick={() => run(id)}>
      <Play /> Run now
    </Button>
  );
}

export function PauseButton({ id, paused, ...look }: Props & { paused: boolean }): ReactNode {
  const { run, pending } = useAction(setPausedAction);
  return (
    <Button {...look} pending={pending} onClick={() => run({ id, paused: !paused })}>
      {!paused && <Pause />} {paused ? 'Resume' : 'Pause'}
    </Button>
  );
}

export function DeleteScheduleButton({ id }: Props): ReactNode {
  const router = useRouter();
  return (
    <ConfirmDialog
      danger
      title="Delete this schedule?"
      description="Its import sets and runs stay. To stop it for a while, pause it instead."
      trigger={<Button variant="ghost">Delete</Button>}
      confirmLabel="Delete"
      onConfirm={() => deleteScheduleAction(id)}
      onSuccess={() => router.replace(`/sources/${id}`)}
    />
  );
}
