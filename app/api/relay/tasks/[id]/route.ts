import { z } from 'zod';
import { parseInput } from '@/app/_lib/to-failure';
import { noteHeartbeat, receiveRelayPart } from '@/lib/relays/serve-relay';
import { relayRoute } from '../../relay-route';

const taskSchema = z.object({ id: z.uuid() });
const count = z
  .string()
  .regex(/^\d{1,9}$/)
  .transform(Number);
const partSchema = z.object({ sequence: count, length: count });

export const POST = relayRoute((_request, relayId, params) =>
  noteHeartbeat(relayId, parseInput(taskSchema, params).id),
);

export const PUT = relayRoute((request, relayId, params) => {
  const sequence = new URL(request.url).searchParams.get('part');
  const part = parseInput(partSchema, { sequence, length: request.headers.get('content-length') });
  return receiveRelayPart(relayId, { taskId: parseInput(taskSchema, params).id, ...part }, request);
});
