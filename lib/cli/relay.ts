import { readFileSync } from 'node:fs';
import { RowgateError } from '@/lib/errors';
import { packagePath } from '@/lib/package-root';
import { runRelay } from '@/lib/relays/run-relay';
import { defineCommand } from './command';
import { stopSignal } from './stop-signal';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export default defineCommand({
  arguments: [],
  options: {
    url: { value: 'URL', required: true, help: 'The console’s address. The token is read from ROWGATE_RELAY_TOKEN' },
    'allow-http': { help: 'Accept a console on another machine without HTTPS' },
  },
  async run(_, { url, 'allow-http': allowsHttp }) {
    // Not an option, because every user of a machine can read a command line.
    const token = process.env.ROWGATE_RELAY_TOKEN?.trim();
    if (!token) throw new RowgateError('usage', 'Set ROWGATE_RELAY_TOKEN to the token from the console’s Relays page.');
    const { protocol, hostname = '' } = URL.parse(url) ?? {};
    if (protocol !== 'https:' && !(protocol === 'http:' && (allowsHttp || LOOPBACK.test(hostname)))) {
      throw new RowgateError(
        'usage',
        '--url must start with https://, because passwords and rows travel that way. On a network that you trust, add --allow-http.',
      );
    }
    const stopping = new AbortController();
    void stopSignal().then(() => stopping.abort());
    const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));
    await runRelay({ url, token, version, stopped: stopping.signal, log: console.log });
    return {};
  },
});
