import { z } from 'zod';
import { route } from '@/app/_lib/route';
import { parseInput } from '@/app/_lib/to-failure';
import { beginUpload } from '@/lib/connectors/upload/uploads';

const fileSchema = z.object({ name: z.string().min(1).max(255), size: z.coerce.number().int().min(0) });

export const POST = route('manage', async (request) => {
  const { id } = await beginUpload(parseInput(fileSchema, Object.fromEntries(request.nextUrl.searchParams)));
  return Response.json({ id }, { status: 201 });
});
