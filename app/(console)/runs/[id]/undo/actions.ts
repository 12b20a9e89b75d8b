'use server';

import { z } from 'zod';
import { action } from '@/app/_lib/action';
import { requestUndo } from '@/lib/history/undo/request-undo';
import { enqueueUndo } from '@/lib/jobs/enqueue';

export const undoAction = action('manage', z.object({ runId: z.int32(), preview: z.boolean() }), async (input, actor) =>
  enqueueUndo(await requestUndo({ ...input, origin: 'console', actor })),
);
