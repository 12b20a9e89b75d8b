import { type NextRequest, NextResponse } from 'next/server';
import { PATH_HEADER } from '@/app/_lib/return-path';
import { isFromPublicUrl } from '@/app/_lib/same-origin';

// Next.js silently cuts a body that passes through here at 10 MB, so /api, where files arrive, is left out.
export const config = { matcher: '/((?!api/|_next/).*)' };

function contentSecurityPolicy(): string {
  const development = process.env.NODE_ENV === 'development';
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${btoa(crypto.randomUUID())}' 'strict-dynamic'${development ? " 'unsafe-eval'" : ''}`,
    // Menus, progress bars and the script editor set styles inline.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

export function proxy(request: NextRequest): NextResponse {
  const policy = contentSecurityPolicy();
  const headers = new Headers(request.headers);
  // Next.js takes the nonce for its scripts from the request.
  headers.set('content-security-policy', policy);
  headers.set(PATH_HEADER, request.nextUrl.pathname + request.nextUrl.search);
  // Next.js compares an action's origin with this header, which not every reverse proxy sets.
  if (isFromPublicUrl(headers)) headers.set('x-forwarded-host', new URL(headers.get('origin') as string).host);

  const response = NextResponse.next({ request: { headers } });
  response.headers.set('content-security-policy', policy);
  if (process.env.ROWGATE_URL?.startsWith('https:'))
    response.headers.set('strict-transport-security', 'max-age=31536000');
  return response;
}
