import { failureResponse } from '@/app/_lib/route';
import { authenticateRelay } from '@/lib/relays/relays';

/** A route handler for a relay, which has a token in place of a session. What `handler` answers is sent as JSON. */
export function relayRoute(
  handler: (request: Request, relayId: number, params: object) => Promise<unknown>,
): (request: Request, context: { params: Promise<unknown> }) => Promise<Response> {
  return async (request, { params }) => {
    try {
      const relayId = await authenticateRelay(request.headers.get('authorization')?.replace(/^Bearer /, '') ?? '');
      const answer = await handler(request, relayId, (await params) as object);
      return Response.json(answer ?? null, { headers: { 'cache-control': 'no-store' } });
    } catch (error) {
      return failureResponse(error);
    }
  };
}
