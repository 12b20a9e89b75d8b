import { recoverAdmin } from '@/lib/auth/recover-admin';
import { defineCommand } from './command';
import { withDatabase } from './with-database';

export default defineCommand({
  arguments: ['EMAIL'],
  options: {},
  async run([email]) {
    const password = await withDatabase(() => recoverAdmin(email));
    return { text: `${email} is an admin, with the password ${password}\nSign in, then change it under Account.` };
  },
});
