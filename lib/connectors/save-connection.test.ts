import { expect, test } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { createRelay } from '@/lib/relays/relays';
import { findConnection, openConnection } from './connections';
import { removeConnection } from './save-connection';
import { check, save } from './testing/connected-source';
import { startWebServer } from './testing/web-server';

useDatabase();

test('a secret is stored encrypted, and is kept only while it goes to the same place', async () => {
  const seen: unknown[] = [];
  const own = await startWebServer(() => []);
  const other = await startWebServer((_url, _response, { headers }) => seen.push(headers.authorization));
  const settings = { kind: 'http', url: own.url, auth: 'bearer' };
  const id = await save('API', { settings, secrets: { token: 'the-token', password: 'unused' } });
  const stored = await lines(
    'select c::text from rowgate.connection c union all select a::text from rowgate.audit_entry a',
  );
  expect(JSON.stringify([stored, await findConnection(id)])).not.toMatch(/the-token|unused/);

  await save(id, { settings: { ...settings, url: `${own.url}/people` } });
  expect((await openConnection(id)).secrets).toEqual({ token: 'the-token' });
  const { id: relayId } = await createRelay('Branch', COMMAND_LINE);
  for (const moved of [{ settings: { ...settings, url: other.url } }, { settings, relayId }]) {
    await expect(check(moved, id)).rejects.toThrow(/again/);
    await expect(save(id, moved)).rejects.toThrow(/again/);
  }
  expect(seen).toEqual([]);
  await removeConnection(id, COMMAND_LINE);
  expect(await findConnection(id)).toBeUndefined();
  own.stop();
  other.stop();
});

test('a secret that a server repeats is left out of the error', async () => {
  const server = await startWebServer((_url, _response, { headers }) => ({
    [`next ${headers.authorization}`]: 1,
    rows: [],
  }));
  const settings = { kind: 'http', url: server.url, auth: 'bearer', paging: 'cursor' };
  await expect(check({ settings, secrets: { token: 'the-token' } })).rejects.toThrow('Bearer [secret]');
  server.stop();
});
