'use server';

import { z } from 'zod';
import { action } from '@/app/_lib/action';
import { deleteImportSet } from '@/lib/cleanup/delete-import-sets';
import { deleteStagingTable, emptyStagingTable } from '@/lib/cleanup/delete-staging-table';

// The page that calls these would be gone by the time it was refreshed.
export const deleteImportSetAction = action('manage', z.int32(), deleteImportSet, { refresh: false });
export const deleteStagingTableAction = action('manage', z.int32(), deleteStagingTable, { refresh: false });

export const emptyStagingTableAction = action('manage', z.int32(), emptyStagingTable);
