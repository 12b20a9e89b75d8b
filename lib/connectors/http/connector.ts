import { posix } from 'node:path';
import { RowgateError } from '@/lib/errors';
import { countText } from '@/lib/formats/limits';
import { NamedRows } from '@/lib/formats/tree/named-rows';
import { takeFrames } from '../row-frames';
import type { Connector } from '../types';
import { type Get, type Http, openClient } from './client';
import { readPages } from './pages';
import { bodyOf, type HttpResponse, StatusError, shownUrl } from './request';

export const connector: Connector<Http> = {
  async check(access, ended) {
    const get = await openClient(access, ended);
    if (access.settings.paging === 'file') {
      const { message } = await getFile(get, new URL(access.settings.url));
      return { message: `The server answers with ${message.headers['content-type'] ?? 'a file'}.` };
    }
    const { value: rows = [] } = await readPages(get, access.settings).next();
    return { message: `The server answers. Rows on its first page: ${countText(rows.length)}.` };
  },

  async *fetch(access, ended) {
    const get = await openClient(access, ended);
    if (access.settings.paging !== 'file') {
      const rows = new NamedRows([]);
      for await (const page of readPages(get, access.settings)) {
        for (const fields of page) rows.add(fields, 0);
        yield* takeFrames(rows);
      }
      return;
    }
    const url = new URL(access.settings.url);
    try {
      const response = await getFile(get, url);
      yield { type: 'file', name: posix.basename(url.pathname) || url.hostname, more: false };
      for await (const data of bodyOf(response)) yield { type: 'bytes', data };
    } catch (error) {
      if (!(error instanceof StatusError) || error.status !== 404) throw error;
      yield { type: 'nothing', state: 'no_file', message: `There is no file at ${shownUrl(url)}.` };
    }
  },
};

async function getFile(get: Get, url: URL): Promise<HttpResponse> {
  const response = await get(url);
  const { headers } = response.message;
  if (headers['content-length'] || headers['transfer-encoding'] || headers['content-encoding'] === 'gzip') {
    return response;
  }
  throw new RowgateError(
    'invalid',
    `${shownUrl(url)} does not say where its file ends, so a file that was cut short would pass for whole. Have it send Content-Length, chunks or gzip.`,
  );
}
