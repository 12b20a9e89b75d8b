'use server';

import { headers } from 'next/headers';
import { z } from 'zod';
import { publicAction } from '@/app/_lib/action';
import { credentialsSchema, firstAdminSchema } from '@/lib/auth/schemas';
import { signIn, signOut } from '@/lib/auth/session';
import { createFirstAdmin } from '@/lib/auth/setup-link';

export const signInAction = publicAction(credentialsSchema, async (credentials) => {
  await signIn(credentials, await headers());
});

export const signOutAction = publicAction(z.void(), async () => signOut(await headers()));

export const setUpAction = publicAction(firstAdminSchema, async (admin) => {
  await createFirstAdmin(admin);
  await signIn({ email: admin.email, password: admin.password }, await headers());
});
