import { oidcAuth, PROVIDER } from './oidc-auth';
import { openOidcSettings } from './oidc-settings';

const redirect = (location: string, headers = new Headers()): Response => {
  headers.set('location', location);
  return new Response(null, { status: 302, headers });
};

/** Sends the browser to the provider. `next` must be a path of this console. */
export async function beginOidcSignIn(next: string): Promise<Response> {
  const settings = await openOidcSettings();
  if (!settings) return redirect('/sign-in');
  const { api } = await oidcAuth(settings);
  const body = { provider: PROVIDER, callbackURL: next, errorCallbackURL: `/sign-in?next=${encodeURIComponent(next)}` };
  const answer = await api.signInSocial({ body, returnHeaders: true }).catch(() => undefined);
  return answer?.response.url ? redirect(answer.response.url, answer.headers) : redirect('/sign-in?error=unavailable');
}

export async function finishOidcSignIn(request: Request): Promise<Response> {
  const settings = await openOidcSettings();
  return settings ? (await oidcAuth(settings)).handler(request) : redirect('/sign-in');
}
