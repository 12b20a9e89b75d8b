import { z } from 'zod';
import { route } from '@/app/_lib/route';
import { parseInput } from '@/app/_lib/to-failure';
import { adviseKey } from '@/lib/maps/advisor/advise-key';
import { parseMap } from '@/lib/maps/parse-map';

const bodySchema = z.object({ importSetId: z.int32().positive(), definition: z.unknown() });

// A route, like the preview's, so that it can be stopped and does not hold up Save.
export const POST = route('manage', async (request) => {
  const { importSetId, definition } = parseInput(bodySchema, await request.json().catch(() => undefined));
  return Response.json(await adviseKey({ importSetId, definition: parseMap(definition), signal: request.signal }));
});
