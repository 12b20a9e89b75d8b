import type { NextRequest } from 'next/server';
import { returnPath } from '@/app/_lib/return-path';
import { beginOidcSignIn } from '@/lib/auth/oidc/sign-in';

export function GET(request: NextRequest): Promise<Response> {
  return beginOidcSignIn(returnPath(request.nextUrl.searchParams.get('next')));
}
