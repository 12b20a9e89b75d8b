import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { spawnRowgate } from '@/lib/cli/testing/rowgate-process';
import { freePort } from '@/lib/cluster/free-port';
import { expect, expectAccessible, lines, PASSWORD, test, USERS } from './support/test';

test.describe.configure({ mode: 'serial' });

async function submitSignIn(page, email, password) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
}

async function chooseFor(page, name, item) {
  await page.getByRole('button', { name: `Actions for ${name}` }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

async function changeRole(page, name, role) {
  await chooseFor(page, name, 'Change role');
  await page.getByRole('radio', { name: role }).check();
  await page.getByRole('button', { name: 'Change role' }).click();
}

test('the printed link makes the first admin, once', async ({ page, install }) => {
  await page.goto('/setup?token=mistyped');
  await expect(page.getByRole('heading', { name: 'Finish setting up' })).toBeVisible();

  const response = await page.goto(install.setupUrl);
  expect(response.headers()['content-security-policy']).toMatch(/script-src 'self' 'nonce-/);
  await page.getByLabel('Name').fill(USERS.admin.name);
  await page.getByLabel('Email').fill(USERS.admin.email);
  await page.getByLabel('Password').fill('short');
  await page.getByRole('button', { name: 'Create admin' }).click();
  await expect(page.getByText('Use at least 10 characters.')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Create admin' }).click();
  await expect(page.getByRole('heading', { name: 'Bring in your first file' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: USERS.admin.name }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await page.waitForURL('/sign-in');
  await page.goto(install.setupUrl);
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
});

test('an admin adds a user, whose access follows each change at once', async ({ page, signIn, browser, install }) => {
  await signIn('admin');
  await page.getByRole('link', { name: 'Users' }).click();
  await changeRole(page, USERS.admin.name, 'Support');
  await expect(page.getByText('is the only admin')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: `Actions for ${USERS.admin.name}` })).toBeFocused();

  await page.getByRole('button', { name: 'Add user' }).click();
  await page.getByLabel('Name').fill('Ben Marsh');
  await page.getByLabel('Email').fill('ben@example.test');
  const password = await page.getByLabel('Password').inputValue();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Add user' }).click();
  const row = page.getByRole('row', { name: 'Ben Marsh' });
  await expect(row).toContainText('Support');

  const ben = await browser.newPage({ baseURL: install.url.replace('127.0.0.1', 'localhost') });
  await ben.goto('/users');
  await submitSignIn(ben, 'Ben@example.test', password);
  await expect(ben.getByRole('heading', { name: 'Your role cannot open that page' })).toBeAttached();

  await changeRole(page, 'Ben Marsh', 'Admin');
  await expect(row).toContainText('Admin');
  await ben.goto('/users');
  await chooseFor(ben, USERS.admin.name, 'Reset password');

  // Ben's dialog is still open when he loses the role.
  await changeRole(page, 'Ben Marsh', 'Analyst');
  await expect(row).toContainText('Analyst');
  await ben.getByRole('button', { name: 'Reset password' }).click();
  await expect(ben.getByText('The analyst role cannot do this.')).toBeVisible();

  await chooseFor(page, 'Ben Marsh', 'Disable');
  await page.getByRole('button', { name: 'Disable' }).click();
  await expect(row).toContainText('Disabled');
  await expectAccessible(page);
  await ben.reload();
  await submitSignIn(ben, 'ben@example.test', password);
  await expect(ben.getByText('This account is disabled.')).toBeVisible();
  await ben.close();

  expect(await lines(`select action from rowgate.audit_entry where subject = 'ben@example.test' order by id`)).toEqual([
    'Added user',
    'Signed in',
    'Changed role',
    'Changed role',
    'Disabled user',
  ]);
});

test('a locked-out admin gets back in from the command line, and changes the password', async ({ page }) => {
  const { stdout } = await spawnRowgate(['reset-admin', USERS.admin.email]).ended;
  const [, password] = stdout.match(/password (\S+)/);
  await page.goto('/account');
  await submitSignIn(page, USERS.admin.email, PASSWORD);
  await expect(page.getByText('The email or password is wrong.')).toBeVisible();
  await expectAccessible(page);
  await submitSignIn(page, USERS.admin.email, password);

  await page.getByLabel('Current password').fill(password);
  await page.getByLabel('New password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Change password' }).click();
  await expect(page.getByText('Password changed', { exact: true })).toBeVisible();
  await page.context().clearCookies();
  await page.reload();
  await submitSignIn(page, USERS.admin.email, PASSWORD);
  await expect(page.getByRole('heading', { name: 'Account' })).toBeVisible();
});

test('sign-in works behind a reverse proxy that hides the public host', async ({ page }) => {
  const port = await freePort();
  const proxy = createServer((incoming, outgoing) => {
    const headers = { ...incoming.headers, host: `127.0.0.1:${port}` };
    const forwarded = request(
      { host: '127.0.0.1', port, path: incoming.url, method: incoming.method, headers },
      (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(forwarded).on('error', () => outgoing.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const publicUrl = `http://127.0.0.1:${proxy.address().port}`;
  const server = spawnRowgate(['start', '--no-worker', '--port', String(port)], { ROWGATE_URL: publicUrl });
  try {
    await server.printed(/is running/);
    await page.goto(`${publicUrl}/users`);
    await submitSignIn(page, USERS.admin.email, PASSWORD);
    await expect(page.getByRole('heading', { name: 'Users' })).toBeVisible();
    await expect(page).toHaveURL(`${publicUrl}/users`);
  } finally {
    await page.goto('about:blank');
    proxy.close();
    await server.stop();
  }
});
