import { z } from 'zod';
import { route } from '@/app/_lib/route';
import { parseInput } from '@/app/_lib/to-failure';
import { receivePart } from '@/lib/connectors/upload/receive-part';
import { discardUpload } from '@/lib/connectors/upload/uploads';

const uploadSchema = z.object({ id: z.uuid() });
const partSchema = uploadSchema.extend({
  offset: z
    .string()
    .regex(/^\d{1,15}$/)
    .transform(Number),
});

export const PUT = route('manage', async (request, { params }) => {
  const { id, offset } = parseInput(partSchema, { ...params, offset: request.nextUrl.searchParams.get('offset') });
  const body = request.body ?? new Blob().stream();
  return Response.json({ received: await receivePart(id, offset, body) });
});

export const DELETE = route('manage', async (_request, { params }) => {
  await discardUpload(parseInput(uploadSchema, params).id);
  return new Response(null, { status: 204 });
});
