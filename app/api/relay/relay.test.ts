import { buffer } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { check, connectSource, stagedRows } from '@/lib/connectors/testing/connected-source';
import { expectCutToApplyNothing } from '@/lib/connectors/testing/cut-wire';
import { startWebServer } from '@/lib/connectors/testing/web-server';
import { encodeFrame, PROTOCOL, packPart } from '@/lib/relays/protocol';
import { createRelay, deleteRelay, getRelay, replaceRelayToken } from '@/lib/relays/relays';
import { runRelay } from '@/lib/relays/run-relay';
import { numbered } from '@/lib/transform/testing/run-feed';
import * as relayRoutes from './route';
import * as taskRoutes from './tasks/[id]/route';

useDatabase();

const PEOPLE = numbered(2500, (n) => ({ code: `E${n}`, ...(n !== 2 && { name: `Zoë ${n}` }), team: 'A' }));
let front: Awaited<ReturnType<typeof startWebServer>>;
let api: typeof front;
beforeAll(async () => {
  api = await startWebServer(() => PEOPLE);
  front = await startWebServer(async (url, response, message) => {
    const { method = '', headers } = message;
    const hungUp = new AbortController();
    response.on('close', () => hungUp.abort());
    const request = new Request(url, {
      method,
      headers,
      body: await buffer(message),
      signal: hungUp.signal,
    } as RequestInit);
    const id = url.pathname.split('/tasks/')[1];
    const answer = await (id ? taskRoutes : relayRoutes)[method](request, { params: Promise.resolve({ id }) });
    response.writeHead(answer.status).end(await answer.text());
  });
});
afterAll(() => [front, api].map((server) => server.stop()));

const newRelay = () => createRelay(crypto.randomUUID(), COMMAND_LINE);
const through = (relayId, url = api.url, paging = 'link') => ({ relayId, settings: { kind: 'http', url, paging } });
const call = (token, method, path, body) =>
  fetch(`${front.url}/api/relay${path}`, { method, body, headers: { authorization: `Bearer ${token}` } });
const greet = (token, wait) =>
  call(token, 'POST', '', JSON.stringify({ protocol: PROTOCOL, version: '1', machine: 'm', wait }));

async function startRelay() {
  const { id, token } = await newRelay();
  const stopping = new AbortController();
  let running: Promise<void>;
  await new Promise((log) => {
    running = runRelay({ url: front.url, token, version: '1', stopped: stopping.signal, log });
  });
  const stop = () => {
    stopping.abort();
    return running;
  };
  onTestFinished(stop);
  return { id, stop };
}

test('rows and files come through a relay, and a load fails once it is down', async () => {
  const { id, stop } = await startRelay();
  expect((await check(through(id))).message).toMatch(/2,500/);
  const source = await connectSource(through(id));
  expect(await stagedRows(await source.load())).toEqual(PEOPLE);
  expect(await stagedRows(await (await connectSource(through(id, api.url, 'file'))).load())).toEqual(PEOPLE);
  await expect(deleteRelay(id, COMMAND_LINE)).rejects.toThrow(/connects through this relay/);
  await stop();
  expect((await getRelay(id)).isUp).toBe(false);
  expect(await source.load()).toMatchObject({ state: 'failed', message: expect.stringMatching(/is down/) });
  expect(await lines('select count(*) from rowgate.relay_task')).toEqual(['0']);
});

test('a connection cut between the relay and its server applies nothing', async () => {
  const { id } = await startRelay();
  await expectCutToApplyNothing({
    port: api.port,
    connection: (port) => through(id, `http://127.0.0.1:${port}`),
    count: 2500,
  });
});

test.each([
  ['falls silent', /stopped answering/],
  ['loses a part', /stopped answering/],
  ['sends half a part', /damaged/],
])('an answer is not whole if the relay %s', async (fault, message) => {
  const { id, token } = await newRelay();
  await greet(token, false);
  const loading = (await connectSource(through(id))).load();
  const task = await (await greet(token, true)).json();
  const send = (part, body, sender = token) => call(sender, 'PUT', `/tasks/${task.id}?part=${part}`, body);
  const done = await packPart([encodeFrame({ type: 'done' })]);
  await send(0, await packPart([encodeFrame({ type: 'rows', labels: ['code'], rows: [['E1']] })]));
  expect((await send(1, done, (await newRelay()).token)).status).toBe(404);
  if (fault === 'loses a part') await send(2, done);
  if (fault === 'sends half a part') await send(1, done.subarray(0, -4));
  else await lines("update rowgate.relay_task set heard_at = now() - interval '2 minutes'");
  expect(await loading).toMatchObject({ state: 'failed', message: expect.stringMatching(message) });
});

test('a replaced token ends the relay', async () => {
  const { id, token } = await newRelay();
  await replaceRelayToken(id, COMMAND_LINE);
  const options = { url: front.url, token, version: '1', stopped: new AbortController().signal, log() {} };
  await expect(runRelay(options)).rejects.toThrow(/does not know this token/);
});
