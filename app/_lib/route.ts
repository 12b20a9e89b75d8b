import type { NextRequest } from 'next/server';
import type { Permission } from '@/lib/auth/actor';
import { findActor, type SignedInActor } from '@/lib/auth/session';
import { RowgateError } from '@/lib/errors';
import type { Failure } from './action-result';
import { authorize } from './authorize';
import { isCrossSite } from './same-origin';
import { toFailure } from './to-failure';

const STATUS_BY_CODE: Record<Failure['code'], number> = {
  invalid: 400,
  usage: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  aborted: 409,
  limit: 413,
  internal: 500,
};

/** A route handler that checks the caller's role, and answers a failure with `{code, error}`. */
export function route<Params = Record<string, string>>(
  permission: Permission,
  handler: (request: NextRequest, context: { actor: SignedInActor; params: Params }) => Promise<Response>,
): (request: NextRequest, context: { params: Promise<unknown> }) => Promise<Response> {
  return async (request, { params }) => {
    try {
      if (isCrossSite(request)) throw new RowgateError('forbidden', 'Another site cannot post to Rowgate.');
      const actor = authorize(await findActor(request.headers), permission);
      return await handler(request, { actor, params: (await params) as Params });
    } catch (error) {
      return failureResponse(error);
    }
  };
}

export function failureResponse(error: unknown): Response {
  const failure = toFailure(error);
  return Response.json(failure, { status: STATUS_BY_CODE[failure.code] });
}
