import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

/** `preferred` if nothing listens there on loopback, otherwise a port of the system's choosing. */
export async function freePort(preferred = 0): Promise<number> {
  const server = createServer().listen(preferred, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch (error) {
    if (preferred) return freePort();
    throw error;
  }
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
