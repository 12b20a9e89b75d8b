'use server';

import { z } from 'zod';
import { action } from '@/app/_lib/action';
import { moveMap, setMapActive } from '@/lib/maps/arrange-maps';
import { columnValues } from '@/lib/maps/column-values';
import { deleteMap } from '@/lib/maps/delete-map';
import { listMapVersions, restoreMapVersion } from '@/lib/maps/map-versions';
import { saveMap } from '@/lib/maps/save-map';
import { mapSchema } from '@/lib/maps/schema';
import { suggestFields, suggestSettings } from '@/lib/maps/suggest/suggest-fields';
import { uploadMap } from '@/lib/maps/upload-map';
import { createKeyIndex } from '@/lib/targets/create-key-index';
import { registerTable } from '@/lib/targets/register-table';

const id = z.int32().positive();
const CHANGES_NOTHING = { refresh: false };

export const saveEditedMap = action(
  'manage',
  z.object({ stagingTableId: id, mapId: id.optional(), baseVersion: z.int32(), definition: mapSchema }),
  (input, actor) => saveMap({ ...input, actor }),
  // The editor refreshes the page itself, or leaves it for the new map's.
  { refresh: false },
);

export const uploadMapFile = action('manage', z.object({ stagingTableId: id, text: z.string() }), (input, actor) =>
  uploadMap(input.stagingTableId, input.text, actor),
);

export const restoreVersion = action(
  'manage',
  z.object({ mapId: id, version: id, baseVersion: id }),
  restoreMapVersion,
);

export const activateMap = action('manage', z.object({ id, active: z.boolean() }), (input, actor) =>
  setMapActive(input.id, input.active, actor),
);

export const reorderMap = action('manage', z.object({ id, direction: z.enum(['earlier', 'later']) }), (input, actor) =>
  moveMap(input.id, input.direction, actor),
);

// Its page is gone, so there is nothing to refresh.
export const removeMap = action('manage', id, deleteMap, { refresh: false });

export const chooseTarget = action('manage', z.string(), registerTable, { refresh: false });

export const indexKey = action(
  'manage',
  z.object({ table: z.string(), columns: z.array(z.string()).min(1) }),
  async (input, actor) => {
    await createKeyIndex(input.table, input.columns, actor);
  },
);

export const readVersions = action(
  'read',
  z.object({ mapId: id, newest: id }),
  ({ mapId, newest }) => listMapVersions(mapId, newest),
  CHANGES_NOTHING,
);

export const readColumnValues = action(
  'read',
  z.object({ importSetId: id, column: z.string() }),
  ({ importSetId, column }) => columnValues(importSetId, column),
  CHANGES_NOTHING,
);

export const proposeFieldMaps = action(
  'manage',
  z.object({ importSetId: id, target: z.string() }),
  ({ importSetId, target }) => suggestFields(importSetId, target),
  CHANGES_NOTHING,
);

export const proposeFieldSettings = action(
  'manage',
  z.object({
    importSetId: id,
    target: z.string(),
    fields: z.array(z.object({ source: z.string().optional(), target: z.string() })),
    field: z.string(),
  }),
  ({ importSetId, target, fields, field }) => suggestSettings(importSetId, target, fields, field),
  CHANGES_NOTHING,
);
