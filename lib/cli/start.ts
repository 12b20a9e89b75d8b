import { dataFolder } from '@/lib/cluster/data-folder';
import { RowgateError } from '@/lib/errors';
import { buildConsole } from '@/lib/server/build-console';
import { claimPort, consoleAddress, DEFAULT_PORT } from '@/lib/server/claim-port';
import { superviseWorker } from '@/lib/server/supervise-worker';
import { rememberConsoleUrl } from '@/lib/settings/console-url';
import { defineCommand } from './command';
import { wholeNumber } from './parse-arguments';
import { stopSignal } from './stop-signal';
import { withDatabase } from './with-database';

export default defineCommand({
  arguments: [],
  options: {
    port: { value: 'N', help: `The port to listen on (default: PORT, or the first free one from ${DEFAULT_PORT})` },
    host: { value: 'ADDRESS', help: 'The address to listen on (default: 127.0.0.1, this machine only)' },
    'no-worker': { help: 'Leave the jobs to "rowgate worker"' },
    dev: { help: 'Reload as the source changes, for contributors' },
  },
  async run(_, { port = process.env.PORT, host = '127.0.0.1', dev, 'no-worker': noWorker }) {
    checkPublicUrl();
    const web = await claimPort(host, port ? wholeNumber('--port', port, 1, 65_535) : undefined);
    process.env.ROWGATE_URL ||= consoleAddress(host, web.port);
    const data = process.env.DATABASE_URL ? 'the database in DATABASE_URL' : dataFolder();
    if (!dev) await buildConsole();

    return withDatabase(
      async () => {
        await rememberConsoleUrl(process.env.ROWGATE_URL as string);
        const [stopWorker] = await Promise.all([
          noWorker ? undefined : superviseWorker({ reloadOnChange: dev }),
          web.serveConsole(dev),
        ]);
        console.log(await banner(process.env.ROWGATE_URL as string, data));
        await stopSignal();
        console.error('Stopping…');
        await Promise.all([web.close(), stopWorker?.()]);
        return {};
      },
      { isService: true },
    );
  },
});

function checkPublicUrl(): void {
  const url = process.env.ROWGATE_URL;
  if (!url || (/^https?:\/\/[^/?#]+\/?$/.test(url) && URL.canParse(url))) return;
  throw new RowgateError(
    'invalid',
    `ROWGATE_URL must be an address with no path, such as https://rowgate.example.test, not "${url}".`,
  );
}

async function banner(address: string, data: string): Promise<string> {
  const { createSetupLink } = await import('@/lib/auth/setup-link');
  const setupPath = await createSetupLink();
  return [
    '',
    `Rowgate is running at ${address}`,
    ...(setupPath
      ? ['', 'Open this one-time link to make the first admin:', `  ${new URL(setupPath, address)}`, '']
      : []),
    `Its data is in ${data}. Press Ctrl-C to stop.`,
  ].join('\n');
}
