'use server';

import { action } from '@/app/_lib/action';
import { saveOidcSettings } from '@/lib/auth/oidc/oidc-settings';
import { oidcSchema } from '@/lib/auth/oidc/schema';
import { settingsSchema } from '@/lib/settings/schema';
import { saveSettings } from '@/lib/settings/settings';

export const saveSettingsAction = action('manage', settingsSchema.partial(), saveSettings);
export const saveOidcAction = action('manage', oidcSchema.nullable(), saveOidcSettings);
