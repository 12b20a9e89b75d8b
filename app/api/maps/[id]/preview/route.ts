import { idParam } from '@/app/_lib/or-not-found';
import { route } from '@/app/_lib/route';
import { parseInput } from '@/app/_lib/to-failure';
import { previewForEditor } from '@/lib/maps/editor-preview';
import { getMap } from '@/lib/maps/find-map';
import { previewWindowSchema } from '@/lib/maps/preview-request';

/** Anyone may preview a saved map. Only an admin may preview a definition of their own, which can hold scripts. */
export const GET = route('read', async (request, { params }) => {
  const window = parseInput(previewWindowSchema, Object.fromEntries(request.nextUrl.searchParams));
  const { definition } = await getMap(idParam(params.id));
  return Response.json(await previewForEditor(definition, window, request.signal));
});
