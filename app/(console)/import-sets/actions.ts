'use server';

import { z } from 'zod';
import { action } from '@/app/_lib/action';
import { readOptionsSchema } from '@/lib/formats/read-options';
import { renameInMaps } from '@/lib/staging/drift/rename-in-maps';
import { previewImportSet } from '@/lib/staging/preview-reading';
import { reloadImportSet } from '@/lib/staging/reload-import-set';

const ofSet = z.object({ importSetId: z.int32() });

export const previewReadingAction = action(
  'manage',
  ofSet.extend({ options: readOptionsSchema }),
  ({ importSetId, options }) => previewImportSet(importSetId, options),
  { refresh: false },
);

export const reloadAction = action(
  'manage',
  ofSet.extend({ options: readOptionsSchema.optional(), test: z.boolean().optional() }),
  async (input, actor) => (await reloadImportSet(input, actor)).id,
  // The set that the page shows may be gone.
  { refresh: false },
);

export const renameInMapsAction = action(
  'manage',
  ofSet.extend({ renames: z.array(z.object({ from: z.string(), to: z.string() })) }),
  renameInMaps,
);
