import { recordAudit } from '@/lib/audit/record-audit';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { expect, expectAccessible, test } from './support/test';

test('support pages, searches and reads the audit log by keyboard', async ({ page, signIn }) => {
  await signIn('support');
  for (let number = 1; number <= 60; number++) {
    await recordAudit(COMMAND_LINE, { action: 'Saved map', subject: `Map ${number}`, detail: '<b>as typed</b>' });
  }
  await page.goto('/audit');
  await expectAccessible(page);
  const rows = page.locator('tbody tr');
  const drawer = page.getByRole('dialog');

  await page.getByRole('button', { name: 'Next page' }).click();
  await expect(page.getByText('51–62')).toBeVisible();
  await page.getByRole('searchbox').fill('map 5');
  await expect(rows).toHaveCount(11);
  await expect(page).toHaveURL('/audit?q=map+5');

  await rows.first().focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(drawer).toContainText('Map 58');
  await page.keyboard.press('ArrowDown');
  await expect(drawer).toContainText('Map 57');
  await expect(drawer).toContainText('<b>as typed</b>');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(rows.nth(2)).toBeFocused();

  await page.getByRole('button', { name: 'Columns' }).click();
  await page.getByRole('menuitemcheckbox', { name: 'Detail' }).click();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Dark theme' }).click();
  await expect(page).toHaveURL(/columns=detail/);
  await page.reload();
  await expect(page.getByRole('columnheader')).toHaveText(['When', 'Who', 'Action', 'Subject']);
  await expect(page.getByRole('searchbox')).toHaveValue('map 5');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');

  await page.getByLabel('Action').selectOption('Signed in');
  await expect(page.getByText('Nothing matches')).toBeVisible();
});
