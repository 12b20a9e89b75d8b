'use server';

import { z } from 'zod';
import { action } from '@/app/_lib/action';
import { applyRepair } from '@/lib/history/repair/apply-repair';
import { repairRequestSchema } from '@/lib/history/repair/types';

export const applyRepairAction = action(
  'manage',
  z.object({ request: repairRequestSchema, expectedPairs: z.int32().positive() }),
  ({ request, expectedPairs }, actor) => applyRepair(request, expectedPairs, actor),
  { refresh: false },
);
