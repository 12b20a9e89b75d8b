import { isIP } from 'node:net';
import type { ConnectionOptions } from 'node:tls';

/** The server's certificate and name are always checked. An authority given here replaces the public ones. */
export function tlsOptions({ host, caCertificate }: { host: string; caCertificate: string }): ConnectionOptions {
  return { host, servername: isIP(host) ? undefined : host, ca: caCertificate || undefined, rejectUnauthorized: true };
}
