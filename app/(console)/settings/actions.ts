'use server';

import { action } from '@/app/_lib/action';
import { settingsSchema } from '@/lib/settings/schema';
import { saveSettings } from '@/lib/settings/settings';

export const saveSettingsAction = action('manage', settingsSchema.partial(), saveSettings);
