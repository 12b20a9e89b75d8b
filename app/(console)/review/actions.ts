'use server';

import { z } from 'zod';
import { action } from '@/app/_lib/action';
import { enqueueRun } from '@/lib/jobs/enqueue';
import { dismissalSchema, dismissRows, reopenRows } from '@/lib/review/dismiss-rows';
import { decideProposal } from '@/lib/review/proposals';
import { retryReviewRows, retrySchema } from '@/lib/review/retry-rows';
import { selectionSchema } from '@/lib/review/selection';

export const retryAction = action('review', retrySchema, async (request, actor) => {
  for (const runId of await retryReviewRows(request, actor)) await enqueueRun(runId);
});

export const dismissAction = action('review', dismissalSchema, dismissRows);

export const reopenAction = action('review', selectionSchema, reopenRows);

export const decideProposalAction = action(
  'manage',
  z.object({ id: z.int32(), agree: z.boolean() }),
  ({ id, agree }, actor) => decideProposal(id, agree, actor),
);
