import { refresh } from 'next/cache';
import { headers } from 'next/headers';
import type { z } from 'zod';
import type { Permission } from '@/lib/auth/actor';
import { findActor, type SignedInActor } from '@/lib/auth/session';
import type { ActionResult } from './action-result';
import { authorize } from './authorize';
import { parseInput, toFailure } from './to-failure';

type Action<Schema extends z.ZodType, Data> = (input: z.input<Schema>) => Promise<ActionResult<Data>>;

/**
 * A server action that checks the caller's role and its input, then renders the page again.
 * Next.js itself refuses an action that another site posts.
 */
export function action<Schema extends z.ZodType, Data>(
  permission: Permission,
  schema: Schema,
  handler: (input: z.output<Schema>, actor: SignedInActor) => Promise<Data> | Data,
  options = { refresh: true },
): Action<Schema, Data> {
  return (input) =>
    toResult(async () => {
      const actor = authorize(await findActor(await headers()), permission);
      const data = await handler(parseInput(schema, input) as z.output<Schema>, actor);
      if (options.refresh) refresh();
      return data;
    });
}

/** A server action for someone who is not signed in. */
export function publicAction<Schema extends z.ZodType, Data>(
  schema: Schema,
  handler: (input: z.output<Schema>) => Promise<Data>,
): Action<Schema, Data> {
  return (input) => toResult(() => handler(parseInput(schema, input) as z.output<Schema>));
}

async function toResult<Data>(work: () => Promise<Data>): Promise<ActionResult<Data>> {
  try {
    return { ok: true, data: await work() };
  } catch (error) {
    return { ok: false, ...toFailure(error) };
  }
}
