import { createHash } from 'node:crypto';
import { isRowgateError, RowgateError } from '@/lib/errors';
import type { Field } from '@/lib/formats/tree/named-rows';
import type { Get, Http } from './client';
import { findRowsField, type Page, readPage, rowsOf } from './read-page';
import { follow, type HttpResponse, wholeBody } from './request';

/** Some servers send empty pages on the way, but not for ever. */
const MOST_EMPTY_PAGES = 1000;

/** The target of the `next` relation in a Link header. */
export function nextLink(header: string): string | undefined {
  for (const [, target, parameters] of header.matchAll(/<([^>]*)>((?:[^<"]|"[^"]*")*)/g)) {
    const [, quoted, bare] = /;\s*rel\s*=\s*(?:"([^"]*)"|([^\s;,]+))/i.exec(parameters) ?? [];
    if ((quoted ?? bare)?.toLowerCase().split(/\s+/).includes('next')) return target;
  }
  return undefined;
}

function withParameter(address: string | URL, name: string, value: string | number): URL {
  const url = new URL(address);
  if (name) url.searchParams.set(name, String(value));
  return url;
}

function offsetUrl({ url, offsetParameter, limitParameter, pageSize }: Http, offset: number): URL {
  return withParameter(withParameter(url, offsetParameter, offset), limitParameter, pageSize);
}

function cursorUrl({ url, cursorField, cursorParameter }: Http, page: Page, from: URL): URL | undefined {
  const cursor = page.values.get(cursorField);
  if (!cursor) return undefined;
  return /^(https?:\/\/|\/.*\/)/.test(cursor) ? follow(from, cursor) : withParameter(url, cursorParameter, cursor);
}

/** With the wrong settings for paging, the first page would pass for the whole list. */
function checkIsOnlyPage({ paging, cursorField }: Http, { values }: Page, response: HttpResponse): void {
  if (paging === 'cursor' && values.has(cursorField)) return;
  const [field] = [...values].find(([path, value]) => /next|more$/i.test(path) && !['', 'false'].includes(value)) ?? [];
  const sign = field === undefined ? linkUrl(response) && 'a Link header' : `"${field}"`;
  if (sign) throw new RowgateError('invalid', `It has ${sign}, so more pages follow. Correct how they are asked for.`);
}

function linkUrl({ url, message }: HttpResponse): URL | undefined {
  const link = nextLink(String(message.headers.link ?? ''));
  return link === undefined ? undefined : follow(url, link);
}

/** The rows of each page in turn. */
export async function* readPages(get: Get, settings: Http): AsyncGenerator<Field[][]> {
  const { paging } = settings;
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const seen = new Set<string>();
  let url: URL | undefined = paging === 'offset' ? offsetUrl(settings, 0) : new URL(settings.url);
  let rowsField = settings.rowsField || undefined;
  let offset = 0;
  let emptyPages = 0;
  for (let number = 1; url; number++) {
    try {
      const response = await get(url);
      const body = await wholeBody(response);
      if (response.message.statusCode === 204) return;
      const page = readPage(decoder.decode(body), settings.expand);
      rowsField ??= findRowsField(page);
      const rows = rowsOf(page, rowsField);
      const print = createHash('sha256').update(JSON.stringify(rows)).digest('base64');
      emptyPages = rows.length ? 0 : emptyPages + 1;
      if ((rows.length && seen.has(print)) || emptyPages > MOST_EMPTY_PAGES) {
        throw new RowgateError('invalid', 'It repeats an earlier page. Check how the pages are asked for.');
      }
      seen.add(print);
      offset += rows.length;
      // A short page is not the last: the server may have a lower limit of its own.
      if (paging === 'offset') url = rows.length ? offsetUrl(settings, offset) : undefined;
      else url = paging === 'link' ? linkUrl(response) : cursorUrl(settings, page, response.url);
      if (!url && number === 1) checkIsOnlyPage(settings, page, response);
      yield rows;
    } catch (error) {
      throw isRowgateError(error) ? new RowgateError(error.code, `Page ${number} failed. ${error.message}`) : error;
    }
  }
}
