import { expect, expectAccessible, test } from './support/test';

const headers = (page) => page.getByRole('table', { name: 'Preview' }).getByRole('columnheader');
const stagedRows = (page) => page.getByRole('table', { name: 'Staged rows' }).locator('tbody tr');

/** Drops a file on the page, outside the drop zone, and opens its reading settings. */
async function drop(page, name, text) {
  await page.goto('/sources');
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  // The page takes files once it has come alive, which the zone shows by lighting up.
  await expect(async () => {
    await page.dispatchEvent('h1', 'dragover', { dataTransfer });
    await expect(page.locator('.border-dashed.border-accent')).toBeVisible({ timeout: 500 });
  }).toPass();
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
  await page.getByRole('link', { name: 'How it was read' }).click();
}

test('a dropped JSON file is read again from another list, with its nested values expanded', async ({
  page,
  signIn,
}) => {
  await signIn('admin');
  const assets = [{ tag: 'A1' }, { tag: 'A2' }, { tag: 'A3' }];
  await drop(page, 'stock.json', JSON.stringify({ assets, sites: [{ code: 'S1', address: { city: 'Oslo' } }] }));
  await expect(headers(page)).toHaveText(['Line', 'tag']);
  await page.getByLabel('Row path').selectOption('/sites/sites');
  await page.getByRole('switch', { name: /Expand/ }).check();
  await expect(headers(page)).toHaveText(['Line', 'code', 'address.city']);
  await page.getByRole('button', { name: 'Save and load again' }).click();
  await expect(stagedRows(page)).toHaveText([/S1.*Oslo/]);
});

test('a fixed-width file is parsed by a script that is written beside its rows', async ({ page, signIn }) => {
  await signIn('admin');
  await drop(page, 'badges.txt', '000001Ida Voss\n000002Omar Teal\n');
  await page.getByLabel('Format').selectOption('Parsed by script');
  await expect(headers(page)).toHaveText(['Line', 'id', 'name']);
  const script = page.getByRole('textbox', { name: 'Parsing script' });
  await script.fill('result.addRow({ badge: });');
  await expect(page.getByRole('status').filter({ hasText: 'Line 1: Unexpected token' })).toBeVisible();
  await script.fill('result.addRow({ badge: line.slice(0, 6) });');
  await expect(headers(page)).toHaveText(['Line', 'badge']);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save and load again' }).click();
  await expect(stagedRows(page)).toHaveText([/000001$/, /000002$/]);
});
