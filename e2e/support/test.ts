import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { createUser } from '@/lib/auth/create-user';
import { listUsers } from '@/lib/auth/users';
import { findChromium } from './chromium.mjs';
import { startInstall } from './install';

export { lines } from '@/db/testing/lines';
export { expect };

export const PASSWORD = 'correct horse battery';
export const USERS = {
  admin: { name: 'Ada Admin', email: 'ada@example.test' },
  analyst: { name: 'Ana Analyst', email: 'ana@example.test' },
  support: { name: 'Sam Support', email: 'sam@example.test' },
};

/**
 * The tests of one file share an install of the production build, which starts empty.
 * Operations from lib/ act on its database, so a test can arrange its data with them.
 */
export const test = base.extend({
  launchOptions: [
    ({ launchOptions }, use) => use({ ...launchOptions, executablePath: findChromium() }),
    { scope: 'worker' },
  ],

  // A worker goes from one file to the next, and Playwright has no fixtures with a file's scope.
  current: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const current = {};
      await use(current);
      await current.install?.stop();
    },
    { scope: 'worker' },
  ],

  install: [
    async ({ current }, use, testInfo) => {
      if (current.file !== testInfo.file) {
        await current.install?.stop();
        Object.assign(current, { file: testInfo.file, install: await startInstall() });
      }
      await use(current.install);
      if (testInfo.status !== testInfo.expectedStatus)
        await testInfo.attach('server log', { body: current.install.output.stderr });
    },
    { auto: true },
  ],

  baseURL: ({ install }, use) => use(install.url),

  async page({ page }, use) {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(page);
    expect(errors, 'errors thrown in the page').toEqual([]);
  },

  /** Signs the page in under a role, making its user the first time. */
  signIn: ({ page }, use) =>
    use(async (role = 'admin') => {
      const { name, email } = USERS[role];
      if (!(await listUsers()).some((user) => user.email === email)) {
        await createUser({ name, email, password: PASSWORD, role }, null);
      }
      await page.context().clearCookies();
      await page.goto('/sign-in');
      await page.getByLabel('Email').fill(email);
      await page.getByLabel('Password').fill(PASSWORD);
      await page.getByRole('button', { name: 'Sign in' }).click();
      await page.waitForURL('/');
    }),
});

/** Fails on any serious or critical axe finding, in the light theme or the dark. */
export async function expectAccessible(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const { violations } = await new AxeBuilder({ page }).analyze();
    const serious = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    expect(serious, `axe findings in the ${colorScheme} theme`).toEqual([]);
  }
}
