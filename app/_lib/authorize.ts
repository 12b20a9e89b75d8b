import { headers } from 'next/headers';
import { cache } from 'react';
import { can, type Permission } from '@/lib/auth/actor';
import { findActor, type SignedInActor } from '@/lib/auth/session';
import { RowgateError } from '@/lib/errors';

/** Looked up once for each render, however many components ask. */
export const currentActor = cache(async (): Promise<SignedInActor | null> => findActor(await headers()));

export function authorize(actor: SignedInActor | null, permission: Permission): SignedInActor {
  if (!actor)
    throw new RowgateError('unauthenticated', 'You are signed out. Sign in again in another tab, then try again.');
  if (!can(actor, permission))
    throw new RowgateError('forbidden', `The ${actor.role} role cannot do this. Ask an admin.`);
  return actor;
}
