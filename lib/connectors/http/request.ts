import { type IncomingMessage, request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import { pipeline } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { createGunzip } from 'node:zlib';
import { RowgateError } from '@/lib/errors';
import { checkBytes } from '@/lib/formats/limits';
import { checkedLookup, refuseLinkLocal } from './link-local';

const ATTEMPTS = 4;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_SECONDS = 300;
const SILENCE_MS = 120_000;
const MOST_REDIRECTS = 5;
const MOST_BODY_BYTES = 64 * 2 ** 20;
const PASSING_STATUSES = [408, 429, 500, 502, 503, 504];
const PASSING_ERRORS = ['ECONNRESET', 'EPIPE', 'ETIMEDOUT', 'EAI_AGAIN'];
const REDIRECTS = [301, 302, 303, 307, 308];

export interface HttpRequest {
  url: URL;
  /** Headers that are sent to this origin alone. */
  credentials?: { origin: string; headers: Record<string, string> };
  /** Makes it a POST, which follows no redirect. */
  form?: URLSearchParams;
  caCertificate: string;
  ended: AbortSignal;
}

export interface HttpResponse {
  /** After any redirects. */
  url: URL;
  message: IncomingMessage;
}

export class StatusError extends RowgateError {
  constructor(
    readonly status: number,
    url: URL,
  ) {
    const advice = status === 401 || status === 403 ? 'Check the credentials and their rights.' : 'Nothing was loaded.';
    super('invalid', `${shownUrl(url)} answered with status ${status}. ${advice}`);
  }
}

/** A query string may hold a key. */
export function shownUrl({ origin, pathname }: URL): string {
  return origin + pathname;
}

/** Answers a successful response. What may pass is tried again, as late as `Retry-After` asks. */
export async function send(request: HttpRequest): Promise<HttpResponse> {
  let { url } = request;
  for (let attempt = 1, redirects = 0; ; ) {
    const message = await sendOnce({ ...request, url }).catch((error) => {
      if (attempt === ATTEMPTS || !PASSING_ERRORS.includes(error.code)) throw error;
    });
    const status = message?.statusCode ?? 0;
    // 206 is a part of what was asked for.
    if (message && status >= 200 && status < 300 && status !== 206) return { url, message };
    message?.destroy();
    if (message?.headers.location && REDIRECTS.includes(status) && !request.form && redirects++ < MOST_REDIRECTS) {
      url = follow(url, message.headers.location);
    } else if (message && (attempt === ATTEMPTS || !PASSING_STATUSES.includes(status))) {
      throw new StatusError(status, url);
    } else {
      await sleep(retryWait(message?.headers['retry-after'], attempt++), undefined, { signal: request.ended });
    }
  }
}

/** Where a redirect or a next-page link leads. */
export function follow(from: URL, link: string): URL {
  const url = URL.parse(link, from.href);
  if (!url || ![from.protocol, 'https:'].includes(url.protocol)) {
    throw new RowgateError(
      'invalid',
      `${shownUrl(from)} leads to an address that is not HTTPS, which is not followed.`,
    );
  }
  return url;
}

/** In milliseconds. `Retry-After` is a number of seconds or a date. */
export function retryWait(retryAfter: string | undefined, attempt: number, now = Date.now()): number {
  const asked = /^\d+$/.test(retryAfter ?? '') ? Number(retryAfter) * 1000 : Date.parse(retryAfter ?? '') - now;
  if (Number.isNaN(asked)) return FIRST_WAIT_MS * 2 ** (attempt - 1);
  if (asked <= LONGEST_WAIT_SECONDS * 1000) return Math.max(0, asked);
  throw new RowgateError(
    'limit',
    `The server asks for a wait of ${Math.ceil(asked / 1000)} s, and the limit is ${LONGEST_WAIT_SECONDS} s. Load again later.`,
  );
}

async function sendOnce({ url, credentials, form, caCertificate, ended }: HttpRequest): Promise<IncomingMessage> {
  refuseLinkLocal(url.hostname);
  const headers = {
    'user-agent': 'rowgate',
    accept: 'application/json, */*;q=0.8',
    'accept-encoding': 'gzip',
    ...(form && { 'content-type': 'application/x-www-form-urlencoded' }),
    ...(url.origin === credentials?.origin && credentials.headers),
  };
  const options = { method: form ? 'POST' : 'GET', headers, lookup: checkedLookup(), ca: caCertificate || undefined };
  return new Promise((resolve, reject) => {
    const request = (url.protocol === 'https:' ? secureRequest : plainRequest)(url, { ...options, signal: ended });
    request.setTimeout(SILENCE_MS, () => request.destroy(Object.assign(new Error('timed out'), { code: 'ETIMEDOUT' })));
    request.on('response', resolve).on('error', reject).end(form?.toString());
  });
}

/** Throws if the body ends before its length, its last chunk or its gzip trailer. */
export function bodyOf({ message }: HttpResponse): AsyncIterable<Buffer> {
  // The reader gets the error.
  return message.headers['content-encoding'] === 'gzip' ? pipeline(message, createGunzip(), () => {}) : message;
}

export async function wholeBody(response: HttpResponse): Promise<Buffer> {
  const pieces: Buffer[] = [];
  let length = 0;
  for await (const piece of bodyOf(response)) {
    length += piece.length;
    checkBytes(length, MOST_BODY_BYTES, `A page of ${shownUrl(response.url)}`, 'Ask for smaller pages.');
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}
