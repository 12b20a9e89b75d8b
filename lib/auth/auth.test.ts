import { beforeEach, describe, expect, test } from 'vitest';
import { rawSql } from '@/db/connection';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from './actor';
import { auth } from './better-auth';
import { changeAccess } from './change-access';
import { installSecret } from './install-secret';
import { changeOwnPassword, resetPassword } from './passwords';
import { recoverAdmin } from './recover-admin';
import { findActor, signIn, signOut } from './session';
import { createFirstAdmin, createSetupLink, isSetupToken } from './setup-link';
import { addUser, browserOf, PASSWORD } from './testing/people';

useDatabase();
beforeEach(
  () => rawSql()`truncate rowgate.auth_user, rowgate.setup_link, rowgate.password_attempt, rowgate.audit_entry cascade`,
);

const NEW_PASSWORD = 'another long password';
const newToken = async () => (await createSetupLink()).split('=')[1];
const setUp = (token, name) => createFirstAdmin({ token, name, email: `${name}@example.test`, password: PASSWORD });
const statuses = async (attempts) => (await Promise.allSettled(attempts)).map(({ status }) => status).sort();

describe('the first admin', () => {
  test('is made once, even when two people race with two links', async () => {
    const [first, second] = [await newToken(), await newToken()];
    expect(await statuses([setUp(first, 'ada'), setUp(second, 'ben')])).toEqual(['fulfilled', 'rejected']);
    expect(await lines('select role from rowgate.auth_user')).toEqual(['admin']);
    expect(await isSetupToken(first)).toBe(false);
    expect(await createSetupLink()).toBeNull();
  });

  test('needs a link that is real and fresh', async () => {
    const token = await newToken();
    await expect(setUp('mistyped', 'ada')).rejects.toThrow('used or has expired');
    await rawSql()`update rowgate.setup_link set expires_at = now() - interval '1 minute'`;
    await expect(setUp(token, 'ada')).rejects.toThrow('used or has expired');
  });
});

describe('signing in', () => {
  test('gives a session that lasts until sign-out', async () => {
    const browser = await browserOf(await addUser('ada', 'analyst'));
    expect(await findActor(browser)).toMatchObject({ name: 'ada', role: 'analyst' });
    expect(await findActor(new Headers())).toBeNull();
    await signOut(browser);
    expect(await findActor(browser)).toBeNull();
  });

  test('keeps the cookie from scripts and from other sites', async () => {
    const { email } = await addUser('ada', 'admin');
    const answer = await signIn({ email, password: PASSWORD }, new Headers());
    expect(answer.get('set-cookie')).toMatch(/HttpOnly.*SameSite=Lax/);
  });

  test('does not say whether the email or the password was wrong', async () => {
    const ada = await addUser('ada', 'admin');
    await expect(browserOf(ada, 'wrong')).rejects.toThrow('The email or password is wrong.');
    await expect(browserOf({ email: 'nobody@example.test' })).rejects.toThrow('The email or password is wrong.');
  });

  test('allows ten tries, simultaneous or not, and more once the time is up', async () => {
    const [ada, ben] = [await addUser('ada', 'admin'), await addUser('ben', 'support')];
    const tries = await Promise.all(
      Array.from({ length: 12 }, () => browserOf(ada, 'wrong').catch(({ code }) => code)),
    );
    expect(tries.filter((code) => code === 'limit')).toHaveLength(2);
    await expect(browserOf(ada)).rejects.toThrow('Too many wrong passwords');
    expect(await findActor(await browserOf(ben))).toMatchObject({ name: 'ben' });
    await rawSql()`update rowgate.password_attempt set expires_at = now() - interval '1 minute'`;
    expect(await findActor(await browserOf(ada))).toMatchObject({ name: 'ada' });
  });

  test('has no sign-up', async () => {
    const body = { name: 'eve', email: 'eve@example.test', password: PASSWORD };
    await expect((await auth()).api.signUpEmail({ body })).rejects.toThrow(/not enabled/);
  });

  test('uses one secret, however many processes ask first', async () => {
    const secrets = await Promise.all([1, 2, 3, 4].map(() => installSecret('raced')));
    expect(new Set(secrets).size).toBe(1);
    expect(await installSecret('other')).not.toBe(secrets[0]);
  });
});

describe('managing users', () => {
  test('refuses an email that is taken, in any case', async () => {
    await addUser('ada', 'admin');
    await expect(addUser('ADA', 'support')).rejects.toThrow('ada@example.test already has an account');
  });

  test('a new role and a disabling hold at once, and are audited', async () => {
    const [ada, ben] = [await addUser('ada', 'admin'), await addUser('ben', 'admin')];
    const browser = await browserOf(ben);
    await changeAccess({ userId: ben.id, role: 'support' }, ada);
    expect((await findActor(browser)).role).toBe('support');

    await changeAccess({ userId: ben.id, disabled: true }, ada);
    expect(await findActor(browser)).toBeNull();
    await expect(browserOf(ben)).rejects.toThrow('disabled');

    await changeAccess({ userId: ben.id, disabled: false }, ada);
    expect(await findActor(browser)).toBeNull();
    expect((await findActor(await browserOf(ben))).role).toBe('support');
    expect(await lines(`select action from rowgate.audit_entry where actor_name = 'ada' order by id`)).toEqual([
      'Changed role',
      'Disabled user',
      'Enabled user',
    ]);
  });

  test('an admin remains when two remove each other at once', async () => {
    const [ada, ben] = [await addUser('ada', 'admin'), await addUser('ben', 'admin')];
    const attempts = [
      changeAccess({ userId: ben.id, role: 'support' }, ada),
      changeAccess({ userId: ada.id, disabled: true }, ben),
    ];
    expect(await statuses(attempts)).toEqual(['fulfilled', 'rejected']);
    expect(await lines(`select count(*) from rowgate.auth_user where role = 'admin' and not disabled`)).toEqual(['1']);
  });
});

describe('passwords', () => {
  test('a reset ends the old password and its sessions', async () => {
    const ada = await addUser('ada', 'support');
    const browser = await browserOf(ada);
    await resetPassword({ userId: ada.id, password: NEW_PASSWORD }, COMMAND_LINE);
    expect(await findActor(browser)).toBeNull();
    await expect(browserOf(ada)).rejects.toThrow('wrong');
    expect(await findActor(await browserOf(ada, NEW_PASSWORD))).not.toBeNull();
  });

  test('changing your own needs the current one, and keeps only this session', async () => {
    const ada = await addUser('ada', 'support');
    const [here, elsewhere] = [await browserOf(ada), await browserOf(ada)];
    const actor = await findActor(here);
    await expect(changeOwnPassword({ currentPassword: 'wrong', password: NEW_PASSWORD }, actor)).rejects.toThrow(
      'current password',
    );
    await changeOwnPassword({ currentPassword: PASSWORD, password: NEW_PASSWORD }, actor);
    expect(await findActor(here)).toEqual(actor);
    expect(await findActor(elsewhere)).toBeNull();
  });

  test('the command line lets a demoted, disabled and rate-limited admin back in', async () => {
    await addUser('ada', 'admin');
    const ben = await addUser('ben', 'support');
    await changeAccess({ userId: ben.id, disabled: true }, COMMAND_LINE);
    await rawSql()`insert into rowgate.password_attempt values (${ben.email}, 99, now() + interval '5 minutes')`;
    await expect(recoverAdmin('bne@example.test')).rejects.toThrow('The admins are: ada@example.test.');
    const password = await recoverAdmin('Ben@example.test');
    expect((await findActor(await browserOf(ben, password))).role).toBe('admin');
  });
});
