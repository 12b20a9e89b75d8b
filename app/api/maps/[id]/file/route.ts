import { idParam } from '@/app/_lib/or-not-found';
import { route } from '@/app/_lib/route';
import { getMap } from '@/lib/maps/find-map';
import { printMapFile } from '@/lib/maps/map-file';
import { readMapVersion } from '@/lib/maps/map-versions';

export const GET = route('read', async (request, { params }) => {
  const map = await getMap(idParam(params.id));
  const version = request.nextUrl.searchParams.get('version');
  const definition = version ? await readMapVersion(map.id, idParam(version)) : map.definition;
  const fileName = `${definition.name.replace(/[^\p{L}\p{N}_]+/gu, '-')}.map.json`;
  return new Response(printMapFile(definition), {
    headers: {
      'content-type': 'application/json; charset=utf-8',
      'content-disposition': `attachment; filename*=UTF-8''${encodeURIComponent(fileName)}`,
    },
  });
});
