import { RowgateError } from '@/lib/errors';
import { COMMAND_LINE } from './actor';
import { changeAccess } from './change-access';
import { generatePassword } from './generate-password';
import { resetPassword } from './passwords';
import { listUsers } from './users';

/** Makes a user an enabled admin with a new password, which it returns. */
export async function recoverAdmin(email: string): Promise<string> {
  const everyone = await listUsers();
  const user = everyone.find((candidate) => candidate.email === email.trim().toLowerCase());
  if (!user) {
    const admins = everyone.filter(({ role }) => role === 'admin').map((admin) => admin.email);
    const hint = admins.length
      ? `The admins are: ${admins.join(', ')}.`
      : 'Run `rowgate start` and open the link that it prints.';
    throw new RowgateError('not_found', `No user has the email ${email}. ${hint}`);
  }
  const password = generatePassword();
  await resetPassword({ userId: user.id, password }, COMMAND_LINE);
  await changeAccess({ userId: user.id, role: 'admin', disabled: false }, COMMAND_LINE);
  return password;
}
