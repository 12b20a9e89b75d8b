import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { packagePath } from '@/lib/package-root';

const CLOSE_GRACE_MS = 3000;

export interface WebServer {
  port: number;
  /** Starts Next. Requests that came earlier have waited for this. */
  serveConsole(dev: boolean): Promise<void>;
  close(): Promise<void>;
}

/** Takes the port at once, so that a clash shows before anything slow is done. */
export async function listen(host: string, port: number): Promise<WebServer> {
  let setHandler: (handler: RequestListener) => void;
  const handler = new Promise<RequestListener>((resolve) => {
    setHandler = resolve;
  });
  // `next start` cuts off a request after five minutes, which a large upload outlasts.
  const server = createServer(
    { requestTimeout: 0, headersTimeout: 60_000, keepAliveTimeout: 65_000 },
    async (request, response) => (await handler)(request, response),
  );
  await once(server.listen(port, host), 'listening');
  let closeNext: (() => Promise<void>) | undefined;

  return {
    port,
    async serveConsole(dev) {
      Object.assign(process.env, { NODE_ENV: dev ? 'development' : 'production', NEXT_TELEMETRY_DISABLED: '1' });
      process.chdir(packagePath());
      const { default: next } = await import('next');
      const app = next({ dev, hostname: host, port, httpServer: server });
      await app.prepare();
      closeNext = () => app.close();
      setHandler(app.getRequestHandler());
    },
    async close() {
      await drain(server);
      await closeNext?.();
    },
  };
}

async function drain(server: Server): Promise<void> {
  await Promise.race([once(server.close(), 'close'), sleep(CLOSE_GRACE_MS)]);
  server.closeAllConnections();
}
