import { z } from 'zod';
import { RowgateError } from '@/lib/errors';
import type { SettingsOf } from '../settings';
import type { Access } from '../types';
import { follow, type HttpRequest, type HttpResponse, StatusError, send, shownUrl, wholeBody } from './request';

export type Http = SettingsOf<'http'>;
export type Get = (url: URL) => Promise<HttpResponse>;

const discoverySchema = z.object({ token_endpoint: z.string() });
const tokenSchema = z.object({ access_token: z.string() });

const basic = (user: string, password: string) => `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`;

/** Signs each request to the connection's own origin, and no other. */
export async function openClient(access: Access<Http>, ended: AbortSignal): Promise<Get> {
  const { url: start, auth, caCertificate } = access.settings;
  const credentials = { origin: new URL(start).origin, headers: await authHeaders(access, ended) };
  const get: Get = (url) => send({ url, credentials, caCertificate, ended });
  return (url) =>
    get(url).catch(async (error) => {
      if (auth !== 'oauth' || !(error instanceof StatusError) || error.status !== 401) throw error;
      // A long load can outlast its token.
      credentials.headers = await authHeaders(access, ended);
      return get(url);
    });
}

async function authHeaders(access: Access<Http>, ended: AbortSignal): Promise<Record<string, string>> {
  const { auth, user, headerName } = access.settings;
  const { password = '', token = '' } = access.secrets;
  if (auth === 'none') return {};
  if (auth === 'header') return { [headerName]: token };
  if (auth === 'basic') return { authorization: basic(user, password) };
  return { authorization: `Bearer ${auth === 'bearer' ? token : await requestToken(access, ended)}` };
}

/** OAuth 2's client credentials grant. */
async function requestToken({ settings, secrets }: Access<Http>, ended: AbortSignal): Promise<string> {
  const { oauthEndpoint, oauthUrl, clientId, oauthScope, caCertificate } = settings;
  const { clientSecret = '' } = secrets;
  const common = { caCertificate, ended };
  let url = new URL(oauthUrl);
  if (oauthEndpoint === 'issuer') {
    const document = new URL(`${oauthUrl.replace(/\/+$/, '')}/.well-known/openid-configuration`);
    url = follow(
      url,
      (await readJson({ ...common, url: document }, discoverySchema, 'a token endpoint')).token_endpoint,
    );
  }
  const grant = { grant_type: 'client_credentials', ...(oauthScope && { scope: oauthScope }) };
  const ask = async (fields: object, headers: Record<string, string>) => {
    const form = new URLSearchParams({ ...grant, ...fields });
    const request = { ...common, url, form, credentials: { origin: url.origin, headers } };
    return (await readJson(request, tokenSchema, 'an access token')).access_token;
  };
  // The standard lets a server want the secret in either place.
  return ask({}, { authorization: basic(encodeURIComponent(clientId), encodeURIComponent(clientSecret)) }).catch(
    (error) => {
      if (!(error instanceof StatusError) || ![400, 401].includes(error.status)) throw error;
      return ask({ client_id: clientId, client_secret: clientSecret }, {});
    },
  );
}

async function readJson<T>(request: HttpRequest, schema: z.ZodType<T>, wanted: string): Promise<T> {
  const response = await send(request);
  // Otherwise another host could say where the client secret goes.
  if (response.url.origin !== request.url.origin) {
    throw new RowgateError(
      'invalid',
      `${shownUrl(request.url)} has moved to ${shownUrl(response.url)}. Correct the address.`,
    );
  }
  const body = await wholeBody(response);
  try {
    return schema.parse(JSON.parse(body.toString()));
  } catch {
    throw new RowgateError('invalid', `${shownUrl(request.url)} did not answer with ${wanted}. Check the address.`);
  }
}
