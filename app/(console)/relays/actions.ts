'use server';

import { z } from 'zod';
import { action } from '@/app/_lib/action';
import { createRelay, deleteRelay, replaceRelayToken } from '@/lib/relays/relays';

const nameSchema = z
  .string()
  .trim()
  .regex(/^\P{Cc}{1,100}$/u, 'Give the relay a name of 1 to 100 characters.');

export const createRelayAction = action('manage', nameSchema, createRelay);
export const replaceRelayTokenAction = action('manage', z.int32(), replaceRelayToken);
export const deleteRelayAction = action('manage', z.int32(), deleteRelay);
