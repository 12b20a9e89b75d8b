import { rawSql } from '@/db/connection';
import { expect, expectAccessible, lines, test } from './support/test';

test.describe.configure({ mode: 'serial' });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name, exact: true });

test('an admin loads the demo, and edits a record while someone else does', async ({ page, signIn }) => {
  await signIn('admin');
  await page.goto('/tables');
  await expect(page.getByText('No tables yet')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Load the demo').click();
  await expect(page.getByRole('heading', { name: 'A stable key keeps it clean' })).toBeVisible();
  await expectAccessible(page);

  await page
    .getByRole('listitem')
    .filter({ hasText: 'makes duplicates' })
    .getByRole('button', { name: 'Dry run' })
    .click();
  await expect(page.getByRole('row', { name: /Inserted/ })).toHaveCount(2);
  await page.goto('/demo');
  await link(page, 'See the users').click();
  await expect(page.getByText('1–4 of 4')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Search records').fill('OMAR');
  await expect(page.getByRole('row')).toHaveCount(2);
  await page.getByRole('cell', { name: 'E2' }).click();
  await expect(page.getByRole('heading', { name: 'Omar T' })).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Edit').click();
  await page.getByLabel('phone').fill('555-0199');
  await page.getByRole('combobox', { name: 'manager' }).fill('lin');
  await expect(page.getByRole('option', { name: 'Lin Abara' })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await lines(`update sys_user set phone = '555-0102', email = 'omar@example.test' where sys_id = 2`);
  await button(page, 'Save').click();
  await expect(page.getByText('this was changed to “555-0102”')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(link(page, 'Lin Abara')).toBeVisible();
  expect(await lines('select phone, email, manager from sys_user where sys_id = 2')).toEqual([
    '555-0199|omar@example.test|3',
  ]);

  await link(page, 'Lin Abara').click();
  await expect(page.getByRole('heading', { name: 'Lin Abara' })).toBeVisible();
  await page.getByRole('link', { name: /Incident records/ }).click();
  await expect(page.getByRole('row')).toHaveText([/number/, /Laptop will not start/]);
});

test('a record shows what the demo’s run did to it', async ({ page, signIn }) => {
  await signIn('admin');
  await page.goto('/demo');
  await page
    .getByRole('listitem')
    .filter({ hasText: 'Recommended' })
    .getByRole('button', { name: 'Run', exact: true })
    .click();
  await expect.poll(() => lines('select count(*) from sys_user')).toEqual(['5']);
  await page.goto('/tables/sys_user/records/3');
  await expect(page.getByRole('listitem').filter({ hasText: 'Updated' })).toContainText('Lin AbaraLin Marsh');
  await expectAccessible(page);
});

test('a data policy is built from lists, and holds for a new record', async ({ page, signIn }) => {
  await signIn('admin');
  await page.goto('/tables/incident/policies');
  await button(page, 'New policy').click();
  await page.getByLabel('Name', { exact: true }).fill('Say how it ended');
  await button(page, 'Add a condition').click();
  await page.getByLabel('Field of condition 1').selectOption('state');
  await page.getByLabel('Value of condition 1').selectOption('Resolved');
  await button(page, 'Add a condition').click();
  await page.getByLabel('Field of condition 2').selectOption('caller_id.name');
  await page.getByLabel('Operator of condition 2').selectOption('starts with');
  await page.getByLabel('close_notes is mandatory').check();
  await button(page, 'Save').click();
  await expect(page.getByText('Give a value for caller_id.name')).toBeVisible();
  await page.getByLabel('Value of condition 2').fill('ida');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByText('When state is Resolved and caller_id.name starts with ida')).toBeVisible();
  await expectAccessible(page);

  await link(page, 'Records').click();
  await link(page, 'New record').click();
  await page.getByLabel('number').fill('INC0010001');
  await page.getByLabel('short_description').fill('Printer jams');
  await page.getByLabel('state').selectOption('Resolved');
  await page.getByRole('combobox', { name: 'caller_id' }).click();
  await page.getByRole('option', { name: 'Ida Voss' }).click();
  await button(page, 'Create record').click();
  await expect(page.getByText('Another record already has “INC0010001”')).toBeVisible();
  await page.getByLabel('number').fill('INC0010004');
  await button(page, 'Create record').click();
  await expect(page.getByText('“Say how it ended” makes close_notes mandatory')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('close_notes').fill('Cleared the tray.');
  await button(page, 'Create record').click();
  await expect(page.getByRole('heading', { name: 'INC0010004' })).toBeVisible();

  await link(page, 'Incident').click();
  await button(page, 'Filter').click();
  await button(page, 'Add a condition').click();
  await page.getByLabel('Field of condition 1').selectOption('state');
  await page.getByLabel('Value of condition 1').selectOption('Resolved');
  await button(page, 'Apply').click();
  await expect(page.getByRole('row')).toHaveText([/number/, /INC0010003/, /INC0010004/]);
  await expectAccessible(page);
});

test('a table is made from a file’s columns, and gets another field later', async ({ page, signIn }) => {
  await signIn('admin');
  await page.goto('/sources');
  const text =
    'id,Asset name,Tag,Cost,Bought,Status\n1,Laptop,00417,1200.50,31/01/2024,In use\n2,Screen,00418,199,01/02/2024,Spare\n';
  await page
    .getByLabel('File to upload')
    .setInputFiles({ name: 'assets.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  await link(page, 'Make a table from these columns').click();
  await expect(page.getByLabel('Type of field 3')).toHaveValue('text');
  await page.getByLabel('Field 3 is unique').check();
  await page.getByLabel('Type of field 6').selectOption('Choice');
  await expect(page.getByLabel('Value of choice 2')).toHaveValue('Spare');
  await expectAccessible(page);
  await button(page, 'Create table and map the file').click();
  await page.waitForURL(/\/maps\/new\?importSet=\d+&target=assets$/);
  expect(
    await lines(
      `select data_type from information_schema.columns where table_name = 'assets' order by ordinal_position`,
    ),
  ).toEqual(['bigint', 'bigint', 'text', 'text', 'numeric', 'date', 'text']);

  await page.goto('/tables/assets/fields');
  await button(page, 'Add a field').click();
  await page.getByLabel('Name', { exact: true }).fill('owner');
  await page.getByLabel('Type').selectOption('Reference');
  await page.getByLabel('Refers to').selectOption('sys_user');
  await expectAccessible(page);
  await button(page, 'Add field').click();
  await expect(page.getByRole('row', { name: 'owner' })).toContainText('Reference to sys_user');
  await button(page, 'Settings of status').click();
  await page.getByLabel('Protected').check();
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByRole('row', { name: 'status' })).toContainText('Protected');
  await button(page, 'Add index on id').click();
  await button(page, 'Build index').click();
  await expect(page.getByRole('row', { name: /^id/ })).toContainText('Indexed');
  await expectAccessible(page);
});

test('a table with awkward names is registered, read by support, and unregistered', async ({ page, signIn }) => {
  await rawSql().unsafe(`
    create table "Ops 100%/x" (code text primary key, "Full name" text); insert into "Ops 100%/x" values ('a/b %41', '<b>Odd</b>');
    create table loose (name text)`);
  await signIn('admin');
  await page.goto('/tables');
  await button(page, 'Register a table').click();
  await expect(page.getByText('loose has no primary key')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Register Ops 100%/x').click();
  await page.getByRole('cell', { name: '<b>Odd</b>' }).click();
  await expect(page.getByText('a/b %41').first()).toBeVisible();
  await expect(button(page, 'Edit')).toBeVisible();
  const recordUrl = page.url();

  await signIn('support');
  await page.goto(recordUrl);
  await expect(page.getByRole('heading', { name: 'Fields' })).toBeVisible();
  await expect(button(page, 'Edit')).toHaveCount(0);
  await page.goto('/tables/new');
  await page.waitForURL('/no-access');

  await signIn('admin');
  await page.goto('/tables');
  await link(page, 'Ops 100%/x').click();
  await button(page, 'Unregister').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Unregister' }).click();
  await expect(link(page, 'Incident')).toBeVisible();
  await expect(link(page, 'Ops 100%/x')).toHaveCount(0);
  await expectAccessible(page);
  expect(await lines('select count(*) from "Ops 100%/x"')).toEqual(['1']);
});
