'use client';

import { FlaskConical, Play } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import type { ActionResult } from '@/app/_lib/action-result';
import { startRunAction } from '@/app/(console)/runs/actions';
import { Button } from '@/components/ui/button';
import { useAction } from '@/components/ui/use-action';
import { runHref } from './run-columns';

interface RunButtonsProps {
  importSetId: number;
  /** Left out, the staging table's active maps run. */
  mapIds?: number[];
  /** Called first, such as to save a map. It answers the maps to run, or null to stop. */
  beforeRun?: () => Promise<number[] | null>;
  /** Why nothing can be run now. */
  disabledReason?: string;
  /** Tones Run down, where it is not the next step. */
  quiet?: boolean;
}

/** Hands an import set to the worker, then opens the run. */
export function RunButtons({ importSetId, mapIds, beforeRun, disabledReason, quiet }: RunButtonsProps): ReactNode {
  const router = useRouter();
  const [isDry, setIsDry] = useState(false);

  async function start(dryRun: boolean): Promise<ActionResult<number | null>> {
    const maps = beforeRun ? await beforeRun() : mapIds;
    return maps === null ? { ok: true, data: null } : startRunAction({ importSetId, mapIds: maps, dryRun });
  }
  const { run, pending } = useAction(start, { onSuccess: (id) => id && router.push(runHref({ id })) });

  const buttonProps = (dryRun: boolean) => ({
    pending: pending && isDry === dryRun,
    disabled: pending || Boolean(disabledReason),
    onClick() {
      setIsDry(dryRun);
      run(dryRun);
    },
  });
  return (
    <>
      <Button {...buttonProps(true)} title={disabledReason ?? 'See what every row would do, and change nothing'}>
        <FlaskConical />
        Dry run
      </Button>
      <Button
        {...buttonProps(false)}
        variant={quiet ? 'secondary' : 'primary'}
        title={disabledReason ?? 'Write the rows to their tables'}
      >
        <Play />
        Run
      </Button>
    </>
  );
}
