import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { can, type Permission } from '@/lib/auth/actor';
import type { SignedInActor } from '@/lib/auth/session';
import { currentActor } from './authorize';
import { PATH_HEADER } from './return-path';

/** Every page calls this itself: a layout is not rendered again when the user moves between its pages. */
export async function requireActor(permission: Permission): Promise<SignedInActor> {
  const actor = await currentActor();
  if (!actor) {
    const path = (await headers()).get(PATH_HEADER) ?? '/';
    redirect(path === '/' ? '/sign-in' : `/sign-in?${new URLSearchParams({ next: path })}`);
  }
  if (!can(actor, permission)) redirect('/no-access');
  return actor;
}
