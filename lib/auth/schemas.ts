import { z } from 'zod';
import { ROLES } from './actor';

export const PASSWORD_LENGTH = { min: 10, max: 128 };

const email = z
  .string()
  .trim()
  .toLowerCase()
  .max(254, 'Use at most 254 characters.')
  .pipe(z.email('Enter an email address, such as ada@example.test.'));
const name = z
  .string()
  .trim()
  .min(1, 'Enter a name.')
  .max(100, 'Use at most 100 characters.')
  .regex(/^\P{Cc}*$/u, 'Leave out control characters.');
const password = z.string().max(PASSWORD_LENGTH.max, `Use at most ${PASSWORD_LENGTH.max} characters.`);
const givenPassword = password.min(1, 'Enter your password.');
const newPassword = password.min(PASSWORD_LENGTH.min, `Use at least ${PASSWORD_LENGTH.min} characters.`);

export const credentialsSchema = z.object({ email, password: givenPassword });
export const newUserSchema = z.object({ name, email, password: newPassword, role: z.enum(ROLES) });
export const firstAdminSchema = z.object({ name, email, password: newPassword, token: z.string() });
export const accessChangeSchema = z.object({
  userId: z.uuid(),
  role: z.enum(ROLES).optional(),
  disabled: z.boolean().optional(),
});
export const passwordResetSchema = z.object({ userId: z.uuid(), password: newPassword });
export const passwordChangeSchema = z.object({ currentPassword: givenPassword, password: newPassword });

export type Credentials = z.infer<typeof credentialsSchema>;
export type NewUser = z.infer<typeof newUserSchema>;
export type FirstAdmin = z.infer<typeof firstAdminSchema>;
export type AccessChange = z.infer<typeof accessChangeSchema>;
export type PasswordReset = z.infer<typeof passwordResetSchema>;
export type PasswordChange = z.infer<typeof passwordChangeSchema>;
