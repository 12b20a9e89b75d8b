import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { z } from 'zod';
import type { Frame } from '@/lib/connectors/types';
import { RowgateError } from '@/lib/errors';

/** Rises when a relay of an older Rowgate would misunderstand its tasks. */
export const PROTOCOL = 1;
/** How long the console keeps a relay's request for work open. */
export const POLL_SECONDS = 15;
export const HEARTBEAT_SECONDS = 10;
/** A relay or a task that has been silent for this long is down. */
export const DOWN_SECONDS = 60;
export const MAX_PART_BYTES = 64 * 2 ** 20;
const MAX_UNPACKED_BYTES = 256 * 2 ** 20;

export const greetingSchema = z.object({
  protocol: z.int(),
  /** False for the first request, which only shows that the token is good. */
  wait: z.boolean(),
  version: z.string().regex(/^[\w.+-]{1,50}$/),
  machine: z.string().regex(/^\P{Cc}{0,255}$/u),
});
export type Greeting = z.output<typeof greetingSchema>;

const typedCell = z.object({ type: z.enum(['number', 'date', 'error']), text: z.string() });
// JSON has no `undefined`, and writes null for a cell that a row lacks.
const cell = z.union([z.string(), typedCell, z.null().transform(() => undefined)]);

const frameSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('file'),
    name: z.string(),
    remote: z.object({ name: z.string(), size: z.number(), modifiedAt: z.number() }).optional(),
    more: z.boolean(),
  }),
  z.object({ type: z.literal('bytes'), data: z.string().transform((text) => Buffer.from(text, 'base64')) }),
  z.object({ type: z.literal('rows'), labels: z.array(z.string()), rows: z.array(z.array(cell)) }),
  z.object({ type: z.literal('note'), text: z.string() }),
  z.object({
    type: z.literal('watermark'),
    watermark: z.object({ value: z.string(), seen: z.array(z.string()).optional() }),
  }),
  z.object({
    type: z.literal('nothing'),
    state: z.enum(['no_file', 'being_written', 'no_changes']),
    message: z.string(),
  }),
  z.object({ type: z.literal('checked'), message: z.string(), untrustedHostKey: z.string().optional() }),
  z.object({ type: z.literal('done') }),
  z.object({ type: z.literal('failed'), message: z.string() }),
]);

/** An answer is a row of numbered parts, each sent in a request of its own. It is whole only if it ends in `done`. */
export type RelayFrame = Frame | { type: 'done' } | { type: 'failed'; message: string };

export function encodeFrame(frame: RelayFrame): string {
  return JSON.stringify(frame.type === 'bytes' ? { ...frame, data: frame.data.toString('base64') } : frame);
}

export function packPart(encodedFrames: string[]): Promise<Buffer> {
  return promisify(gzip)(`[${encodedFrames.join()}]`, { level: 1 });
}

/** gzip's length and checksum show a part that was cut or changed on its way. */
export async function unpackPart(data: Buffer): Promise<RelayFrame[]> {
  try {
    const text = await promisify(gunzip)(data, { maxOutputLength: MAX_UNPACKED_BYTES });
    return z.array(frameSchema).parse(JSON.parse(text.toString()));
  } catch {
    throw new RowgateError('invalid', 'A part of the relay’s answer arrived damaged, so nothing was loaded.');
  }
}
