import { COMMAND_LINE } from '../actor';
import { createUser } from '../create-user';
import { signIn } from '../session';

export const PASSWORD = 'a long test password';

export function addUser(name, role) {
  return createUser({ name, email: `${name}@example.test`, password: PASSWORD, role }, COMMAND_LINE);
}

/** Signs in, and gives the headers that the browser would send from then on. */
export async function browserOf({ email }, password = PASSWORD) {
  const answer = await signIn({ email, password }, new Headers());
  return new Headers({
    cookie: answer
      .getSetCookie()
      .map((cookie) => cookie.split(';')[0])
      .join('; '),
  });
}
