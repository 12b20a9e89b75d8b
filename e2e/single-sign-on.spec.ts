import { startOidcServer } from '@/lib/auth/testing/oidc-server';
import { expect, expectAccessible, test } from './support/test';

test('an admin sets up single sign-on, and only people with a role get in', async ({ page, signIn }) => {
  const provider = await startOidcServer();
  const { label, issuer, clientId, clientSecret } = provider.settings;
  try {
    await signIn('admin');
    await page.goto('/settings');
    await page.getByLabel('Provider’s name').fill(label);
    await page.getByLabel('Issuer').fill(issuer);
    await page.getByLabel('Client ID').fill(clientId);
    await page.getByLabel('Client secret').fill(clientSecret);
    await page.getByLabel('Values for analyst').fill('hr\naudit');
    await page.getByRole('button', { name: 'Save single sign-on' }).click();
    await expect(page.getByRole('button', { name: 'Turn off single sign-on' })).toBeVisible();
    await expectAccessible(page);
    expect(await (await page.request.get('/settings')).text()).not.toContain(clientSecret);

    await page.context().clearCookies();
    await page.goto('/runs');
    provider.claims = { sub: 'bo', name: 'Bo Lund', email: 'bo@example.test', groups: ['sales'] };
    await page.getByRole('link', { name: `Continue with ${label}` }).click();
    await expect(page.getByText('Your account has no role in Rowgate.')).toBeVisible();
    await expectAccessible(page);

    provider.claims.groups = ['audit'];
    await page.getByRole('link', { name: `Continue with ${label}` }).click();
    await expect(page).toHaveURL('/runs');
    await expect(page.getByText('Bo Lund')).toBeVisible();
    await page.goto('/settings');
    await expect(page).toHaveURL(/no-access/);
  } finally {
    await provider.stop();
  }
});
