'use server';

import { z } from 'zod';
import { action } from '@/app/_lib/action';
import { checkConnection } from '@/lib/connectors/check-connection';
import { requestLoad } from '@/lib/connectors/loads/request-load';
import { setFileAside } from '@/lib/connectors/loads/set-aside';
import { removeConnection, saveConnection, startAfresh } from '@/lib/connectors/save-connection';
import { connectionInputSchema } from '@/lib/connectors/settings';

export const checkConnectionAction = action(
  'manage',
  connectionInputSchema.extend({ dataSourceId: z.int32().optional() }),
  ({ dataSourceId, ...input }) => checkConnection(input, dataSourceId),
  { refresh: false },
);

export const saveConnectionAction = action(
  'manage',
  connectionInputSchema.extend({ source: z.union([z.int32(), z.string()]) }),
  saveConnection,
);

export const loadNowAction = action(
  'manage',
  z.object({ dataSourceId: z.int32(), test: z.boolean() }),
  (input, actor) => requestLoad({ ...input, actor }),
);

export const startAfreshAction = action('manage', z.int32(), startAfresh);

export const setFileAsideAction = action('manage', z.int32(), setFileAside);

export const removeConnectionAction = action('manage', z.int32(), removeConnection, { refresh: false });
