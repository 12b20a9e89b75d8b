import { closeDatabase } from '@/db/connection';
import { createTestDatabase } from '@/db/testing/server';
import { spawnRowgate } from '@/lib/cli/testing/rowgate-process';
import { freePort } from '@/lib/cluster/free-port';

/** `rowgate start` on an empty database, which also becomes this process's DATABASE_URL. */
export async function startInstall() {
  const database = await createTestDatabase();
  process.env.DATABASE_URL = database.url;
  const server = spawnRowgate(['start', '--port', String(await freePort())], { ROWGATE_URL: undefined });
  const [setupUrl] = await server.printed(/http\S+\/setup\S+/);
  return {
    url: new URL(setupUrl).origin,
    setupUrl,
    output: server.output,
    async stop() {
      await Promise.all([server.stop(), closeDatabase()]);
      await database.drop();
    },
  };
}
