'use server';

import { z } from 'zod';
import { action } from '@/app/_lib/action';
import { enqueueRun } from '@/lib/jobs/enqueue';
import { approveRun } from '@/lib/transform/approve-run';
import { cancelRun } from '@/lib/transform/cancel-run';
import { createRun } from '@/lib/transform/create-run';
import { discardRun } from '@/lib/transform/discard-run';

const id = z.int32().positive();

async function enqueued(runId: number): Promise<number> {
  await enqueueRun(runId);
  return runId;
}

export const startRunAction = action(
  'manage',
  z.object({ importSetId: id, mapIds: z.array(id).min(1).optional(), dryRun: z.boolean() }),
  async (input, actor) => enqueued(await createRun({ ...input, origin: 'console', actor })),
  { refresh: false },
);

export const approveRunAction = action(
  'manage',
  z.object({ runId: id, overwriteRunId: id.optional() }),
  async ({ runId, overwriteRunId }, actor) => enqueued(await approveRun(runId, actor, overwriteRunId)),
  { refresh: false },
);

export const discardRunAction = action('manage', id, discardRun);

export const cancelRunAction = action('manage', id, (runId, actor) => cancelRun(runId, actor));
