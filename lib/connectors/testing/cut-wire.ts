import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { expect } from 'vitest';
import { lines } from '@/db/testing/lines';
import { resetTables } from '@/lib/transform/testing/run-feed';
import { connectSource, PERSON_TABLE } from './connected-source';

/** Passes connections on to a test server on loopback, and closes them once it has sent `cutAfter` bytes in all. */
async function startWire(serverPort) {
  const sockets = new Set<Socket>();
  const wire = { port: 0, sent: 0, cutAfter: Number.POSITIVE_INFINITY };
  const server = createServer((client) => {
    const upstream = connect(serverPort, '127.0.0.1');
    for (const socket of [client, upstream]) sockets.add(socket.on('error', () => {}));
    client.on('close', () => upstream.destroy()).pipe(upstream);
    upstream.on('close', () => client.end());
    upstream.on('data', (data) => {
      client.write(data.subarray(0, Math.max(0, wire.cutAfter - wire.sent)));
      wire.sent += data.length;
      if (wire.sent >= wire.cutAfter) upstream.destroy();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  return Object.assign(wire, { port: (server.address() as AddressInfo).port, stop });
}

/**
 * Syncs `count` people, then loads again over a connection that is cut near its end, where too few rows are missing
 * for any guard to notice.
 */
export async function expectCutToApplyNothing({ port, connection, count, columns = [], beforeLoad = () => {} }) {
  await resetTables(PERSON_TABLE);
  const wire = await startWire(port);
  try {
    const source = await connectSource(connection(wire.port));
    await source.mapToPeople(...columns);
    beforeLoad();
    expect((await source.sync()).counts.inserted).toBe(count);

    Object.assign(wire, { cutAfter: Math.floor(wire.sent * 0.95), sent: 0 });
    beforeLoad();
    const load = await source.load();
    expect(load).toMatchObject({ state: 'failed', committedAt: null, setAside: false });
    expect(load.message).toMatch(/connection was cut/);
    await expect(source.run(load)).rejects.toThrow(/failed to load/);
    expect(await lines(`select count(*) from rowgate.staged_block where import_set_id = ${load.importSetId}`)).toEqual([
      '0',
    ]);
    expect(await lines('select count(*) from person where active')).toEqual([String(count)]);

    wire.cutAfter = Number.POSITIVE_INFINITY;
    expect((await source.sync()).counts).toMatchObject({ ignored: count, missing: 0 });
  } finally {
    wire.stop();
  }
}
