import { parseInput } from '@/app/_lib/to-failure';
import { greetingSchema } from '@/lib/relays/protocol';
import { noteFarewell, takeTask } from '@/lib/relays/serve-relay';
import { relayRoute } from './relay-route';

export const POST = relayRoute(async (request, relayId) =>
  takeTask(relayId, parseInput(greetingSchema, await request.json().catch(() => null)), request.signal),
);

export const DELETE = relayRoute((_request, relayId) => noteFarewell(relayId));
