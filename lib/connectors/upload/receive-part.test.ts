import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { loadUpload } from '@/lib/staging/load-upload';
import { loadText } from '@/lib/staging/testing/upload';
import { receivePart } from './receive-part';
import { uploadedFile } from './uploaded-file';
import { beginUpload, discardUpload, getUpload, removeAbandonedUploads } from './uploads';

useDatabase();

const MB = 2 ** 20;
const send = (id, offset, bytes) => receivePart(id, offset, Readable.from([bytes]));
const readBack = async (id, start = undefined, end = undefined) => buffer((await uploadedFile(id)).read(start, end));

/** Sends the first half of a file over HTTP, then drops the connection. */
async function cutOffUpload(bytes) {
  const { id } = await beginUpload({ name: 'cut.csv', size: bytes.length });
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const put = request({
    host: '127.0.0.1',
    port: server.address().port,
    method: 'PUT',
    headers: { 'content-length': bytes.length },
  });
  put.on('error', () => {}).write(bytes.subarray(0, bytes.length / 2));
  const [incoming] = await once(server, 'request');
  const refused = expect(receivePart(id, 0, incoming)).rejects.toThrow('The connection was cut');
  await expect.poll(async () => (await getUpload(id)).received, { timeout: 30_000 }).toBeGreaterThan(0);
  put.destroy();
  await refused;
  return id;
}

test('a cut-off upload makes no import set and no source, and is cleaned up', async () => {
  const uploadId = await cutOffUpload(randomBytes(3 * MB));
  await expect(loadUpload({ uploadId, source: 'cut' }, COMMAND_LINE)).rejects.toThrow(/Only \d+ of the 3145728 bytes/);
  expect(await lines('select id from rowgate.import_set union select id from rowgate.data_source')).toEqual([]);
  await removeAbandonedUploads();
  expect(await lines('select count(*) from rowgate.upload')).toEqual(['1']);
  await lines(`update rowgate.upload set touched_at = now() - interval '61 minutes'`);
  await removeAbandonedUploads();
  expect(await lines('select id from rowgate.upload union select upload_id from rowgate.upload_chunk')).toEqual([]);
});

test('a cut-off upload can be finished', async () => {
  const bytes = randomBytes(3 * MB);
  const id = await cutOffUpload(bytes);
  const received = await send(id, 0, bytes);
  expect(await send(id, received, bytes.subarray(received))).toBe(bytes.length);
  expect((await readBack(id)).equals(bytes)).toBe(true);
});

test('parts of any size, each sent twice at once, give a file that can be read at any place', async () => {
  const place = fc.integer({ min: 0, max: 200_000 });
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.integer({ min: 1, max: 90_000 }), { minLength: 1, maxLength: 5 }),
      place,
      place,
      async (sizes, start, length) => {
        const parts = sizes.map((size) => randomBytes(size));
        const bytes = Buffer.concat(parts);
        const { id } = await beginUpload({ name: 'a.bin', size: bytes.length });
        let offset = 0;
        for (const part of parts) [offset] = await Promise.all([send(id, offset, part), send(id, offset, part)]);
        expect((await readBack(id)).equals(bytes)).toBe(true);
        expect((await readBack(id, start, start + length)).equals(bytes.subarray(start, start + length))).toBe(true);
      },
    ),
    { seed: 4, numRuns: 25 },
  );
});

test('an empty file, one over the limit and bytes past the stated size are refused', async () => {
  await expect(beginUpload({ name: 'a.csv', size: 0 })).rejects.toThrow('a.csv is empty');
  await expect(beginUpload({ name: 'a.csv', size: 4096 * MB + 1 })).rejects.toThrow('over the limit of 4 GB');
  const { id } = await beginUpload({ name: 'a.csv', size: 3 });
  await expect(send(id, 0, Buffer.from('abcd'))).rejects.toThrow('grew while it was being sent');
});

test('the file of an import set is never cleaned up', async () => {
  const { uploadId } = await loadText('kept.csv', 'Id\n1\n', 'kept');
  await lines(`update rowgate.upload set touched_at = now() - interval '1 day'`);
  await removeAbandonedUploads();
  await discardUpload(uploadId);
  expect(String(await readBack(uploadId))).toBe('Id\n1\n');
});
