'use server';

import { action } from '@/app/_lib/action';
import { changeAccess } from '@/lib/auth/change-access';
import { createUser } from '@/lib/auth/create-user';
import { resetPassword } from '@/lib/auth/passwords';
import { accessChangeSchema, newUserSchema, passwordResetSchema } from '@/lib/auth/schemas';

export const addUserAction = action('manage', newUserSchema, createUser);
export const changeAccessAction = action('manage', accessChangeSchema, changeAccess);
export const resetPasswordAction = action('manage', passwordResetSchema, resetPassword);
