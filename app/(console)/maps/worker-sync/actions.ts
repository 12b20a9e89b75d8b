'use server';

import { action } from '@/app/_lib/action';
import { applyWorkerSync } from '@/lib/templates/worker-sync/apply-template';
import { workerSyncSchema } from '@/lib/templates/worker-sync/schema';

export const applyWorkerSyncAction = action('manage', workerSyncSchema, applyWorkerSync, { refresh: false });
