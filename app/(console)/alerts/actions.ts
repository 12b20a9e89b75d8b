'use server';

import { z } from 'zod';
import { action } from '@/app/_lib/action';
import { saveMailSettings } from '@/lib/alerts/mail-settings';
import { saveOwners } from '@/lib/alerts/owners';
import { mailSchema, ownersSchema } from '@/lib/alerts/schema';
import { sendTestAlert, sendTestEmail } from '@/lib/alerts/send-test';

export const saveOwnersAction = action('manage', ownersSchema, saveOwners);
export const sendTestAlertAction = action('manage', z.int32(), sendTestAlert);
export const saveMailAction = action('manage', mailSchema.nullable(), saveMailSettings);
export const sendTestEmailAction = action('manage', mailSchema, (settings, { email }) =>
  sendTestEmail(settings, email),
);
