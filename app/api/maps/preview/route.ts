import { z } from 'zod';
import { route } from '@/app/_lib/route';
import { parseInput } from '@/app/_lib/to-failure';
import { previewForEditor } from '@/lib/maps/editor-preview';
import { parseMap } from '@/lib/maps/parse-map';
import { previewWindowSchema } from '@/lib/maps/preview-request';

const bodySchema = previewWindowSchema.extend({ definition: z.unknown() });

// Not a server action: those run one at a time and cannot be abandoned, so a slow preview would hold up Save.
export const POST = route('manage', async (request) => {
  const { definition, ...window } = parseInput(bodySchema, await request.json().catch(() => undefined));
  return Response.json(await previewForEditor(parseMap(definition), window, request.signal));
});
