import { Readable } from 'node:stream';
import { z } from 'zod';
import { route } from '@/app/_lib/route';
import { parseInput } from '@/app/_lib/to-failure';
import { searchEverything } from '@/lib/search/search-everything';
import { LONGEST_SEARCH, SHORTEST_SEARCH } from '@/lib/search/types';

const TIME_LIMITS_MS = { usual: 8000, longer: 120_000 };

const querySchema = z.object({
  q: z
    .string()
    .trim()
    .min(SHORTEST_SEARCH, `Type at least ${SHORTEST_SEARCH} characters.`)
    .max(LONGEST_SEARCH, `Search for at most ${LONGEST_SEARCH} characters.`)
    .refine((text) => !text.includes('\0'), 'No record can hold a NUL character.'),
  time: z.enum(['usual', 'longer']).default('usual'),
});

/** A line of JSON for each event, sent as it happens. */
export const GET = route('read', async (request) => {
  const { q, time } = parseInput(querySchema, Object.fromEntries(request.nextUrl.searchParams));
  const events = Readable.from(searchEverything(q, TIME_LIMITS_MS[time], request.signal));
  const body = Readable.toWeb(events.map((event) => Buffer.from(`${JSON.stringify(event)}\n`))) as ReadableStream;
  // Compression would hold the lines back.
  return new Response(body, {
    headers: { 'content-type': 'application/x-ndjson', 'cache-control': 'no-store, no-transform' },
  });
});
