'use server';

import { z } from 'zod';
import { action } from '@/app/_lib/action';
import { renameDataSource } from '@/lib/staging/data-sources';
import { loadUpload } from '@/lib/staging/load-upload';
import { suggestSources } from '@/lib/staging/suggest-sources';

export const suggestSourcesAction = action('manage', z.uuid(), suggestSources, { refresh: false });

export const loadUploadAction = action(
  'manage',
  z.object({ uploadId: z.uuid(), source: z.union([z.int32(), z.string()]), test: z.boolean().optional() }),
  async (input, actor) => (await loadUpload(input, actor)).id,
  { refresh: false },
);

export const renameSourceAction = action(
  'manage',
  z.object({ id: z.int32(), name: z.string() }),
  ({ id, name }, actor) => renameDataSource(id, name, actor),
);
