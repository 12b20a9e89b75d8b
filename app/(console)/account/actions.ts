'use server';

import { action } from '@/app/_lib/action';
import { changeOwnPassword } from '@/lib/auth/passwords';
import { passwordChangeSchema } from '@/lib/auth/schemas';

export const changePasswordAction = action('read', passwordChangeSchema, changeOwnPassword);
