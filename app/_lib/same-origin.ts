/** Whether a browser sent this from a page of the configured public address. */
export function isFromPublicUrl(headers: Headers): boolean {
  const publicUrl = process.env.ROWGATE_URL;
  return publicUrl ? headers.get('origin') === new URL(publicUrl).origin : false;
}

/** Browsers name the origin of every post. Another port of the same host counts as another site. */
export function isCrossSite({ method, headers }: Request): boolean {
  const origin = headers.get('origin');
  if (method === 'GET' || method === 'HEAD' || origin === null || isFromPublicUrl(headers)) return false;
  return URL.parse(origin)?.host !== (headers.get('x-forwarded-host') ?? headers.get('host'));
}
