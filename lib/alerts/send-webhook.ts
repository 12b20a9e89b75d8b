import { createHmac } from 'node:crypto';
import { type IncomingMessage, request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import { checkedLookup, refuseLinkLocal } from '@/lib/connectors/http/link-local';
import { messageOf, RowgateError } from '@/lib/errors';
import type { Webhook } from './schema';
import type { Message } from './types';

const TIMEOUT_MS = 15_000;

/** Signed as Standard Webhooks are. Its errors name only the host, because the rest of the address may be secret. */
export async function sendWebhook({ url, secret }: Webhook, { id, ...data }: Message): Promise<void> {
  // `text` is what chat tools show, and they read < and & as markup.
  const text = `${data.title}: ${data.subject}. ${data.message} ${data.url}`
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;');
  const body = JSON.stringify({ type: `alert.${data.kind}`, text, data });
  const timestamp = String(Math.floor(Date.now() / 1000));
  const key = Buffer.from(secret.replace('whsec_', ''), 'base64');
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');
  const headers = {
    'content-type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${signature}`,
  };
  const address = new URL(url);
  const status = await post(address, headers, body).catch((error) => {
    throw new RowgateError('invalid', `${address.host} could not be reached: ${messageOf(error.cause ?? error)}`);
  });
  if (status >= 300) throw new RowgateError('invalid', `${address.host} answered with status ${status}.`);
}

async function post(url: URL, headers: Record<string, string>, body: string): Promise<number> {
  refuseLinkLocal(url.hostname);
  const options = { method: 'POST', headers, lookup: checkedLookup(), signal: AbortSignal.timeout(TIMEOUT_MS) };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    (url.protocol === 'https:' ? secureRequest : plainRequest)(url, options, resolve).on('error', reject).end(body);
  });
  response.destroy();
  return response.statusCode as number;
}
