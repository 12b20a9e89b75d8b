import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

/** An HTTP server on loopback. What `answer` returns, if anything, is sent as JSON. */
export async function startWebServer(
  answer: (url: URL, response: ServerResponse, request: IncomingMessage) => unknown,
) {
  const server = createServer(async (request, response) => {
    const body = await answer(new URL(request.url ?? '', `http://${request.headers.host}`), response, request);
    if (!response.writableEnded) response.end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return { port, url: `http://127.0.0.1:${port}`, stop: () => server.close().closeAllConnections() };
}
