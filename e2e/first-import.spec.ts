import { expect, expectAccessible, lines, PASSWORD, test, USERS } from './support/test';

const JANUARY = `Employee ID,Name,Email,Hired
E001,Ida Voss,ida@example.test,31/01/2021
E002,Omar Teal,omar@example.test,01/02/2022
E003,Nia Holt,nia@example.test,15/03/2023`;

const FEBRUARY = `Employee ID,Name,Email,Hired
E001,Ida Marsh,ida@example.test,31/01/2021
E002,Omar Teal,omar@example.test,01/02/2022
,Nia Holt,nia@example.test,15/03/2023
E004,Leo Quill,leo@example.test,20/04/2024`;

test('from an empty install to a second load whose rows explain themselves', async ({ page, install }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const upload = (name, text) =>
    page.getByLabel('File to upload').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
  const header = page.locator('main header');
  const rows = page.getByRole('table', { name: 'Rows', exact: true }).locator('tbody tr');
  const drawer = page.getByRole('dialog');

  await page.goto(install.setupUrl);
  await page.getByLabel('Name').fill(USERS.admin.name);
  await page.getByLabel('Email').fill(USERS.admin.email);
  await page.getByLabel('Password').fill(PASSWORD);
  await button('Create admin').click();
  await page.waitForURL('/');

  await upload('staff.csv', JANUARY);
  await page.getByRole('link', { name: 'Make a table from these columns' }).click();
  await button('Create table and map the file').click();
  await expect(page.getByRole('switch', { name: 'Coalesce on employee_id' })).toBeChecked();

  await button('Dry run').click();
  await expect(page.getByText('This was a dry run')).toBeVisible();
  await expect(rows).toContainText(['Inserted', 'Inserted', 'Inserted']);
  expect(await lines('table staff')).toEqual([]);
  await button('Run').click();
  await expect(header).toContainText('Committed');

  await header.locator('a[href^="/sources/"]').click();
  await upload('staff-february.csv', FEBRUARY);
  await expect(page.getByRole('heading', { name: 'ISET0010002' })).toBeVisible();
  await button('Run').click();
  await expect(header).toContainText('Committed');
  await expect(rows).toContainText(['Updated', 'Unchanged', 'Blank key', 'Inserted']);
  expect(await lines('select employee_id, name, hired from staff order by 1')).toEqual([
    'E001|Ida Marsh|2021-01-31',
    'E002|Omar Teal|2022-02-01',
    'E003|Nia Holt|2023-03-15',
    'E004|Leo Quill|2024-04-20',
  ]);

  await rows.first().press('Enter');
  await expect(drawer).toContainText('employee_id is “E001”');
  await expect(drawer.locator('del')).toHaveText('Ida Voss');
  await expect(drawer.locator('ins')).toHaveText('Ida Marsh');
  await expectAccessible(page);
  await drawer.getByRole('link', { name: 'Ida Marsh' }).click();
  await expect(page.getByRole('heading', { name: 'Ida Marsh' })).toBeVisible();
});
