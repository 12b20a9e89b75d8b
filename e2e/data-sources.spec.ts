import { COMMAND_LINE } from '@/lib/auth/actor';
import { findMapByName } from '@/lib/maps/find-map';
import { saveMap } from '@/lib/maps/save-map';
import { registerTable } from '@/lib/targets/register-table';
import { expect, expectAccessible, lines, test } from './support/test';

test.describe.configure({ mode: 'serial' });

const TEAMS = ['Finance', 'Sales', 'Legal'];
const people = Array.from(
  { length: 120 },
  (_, index) => `E${1001 + index},person${index}@example.test,${TEAMS[index % 3]}`,
);

const upload = (page, name, content) =>
  page.getByLabel('File to upload').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });
const stagedRows = (page) => page.getByRole('table', { name: 'Staged rows' }).locator('tbody tr');

test('an admin drops a file, and finds a row in it', async ({ page, signIn }) => {
  await signIn('admin');
  await page.goto('/sources');
  await expectAccessible(page);
  await upload(page, 'hr_2026-01-05.csv', ['Employee ID,Email,Dept', ...people, '', 'E2000\u00a0,,Sales'].join('\n'));
  await expect(page.getByRole('heading', { name: 'ISET0010001' })).toBeVisible();
  await expect(stagedRows(page)).toHaveCount(50);
  await expect(page.getByRole('link', { name: 'Make a table from these columns' })).toHaveAttribute(
    'href',
    '/tables/new?importSet=1',
  );
  await expectAccessible(page);

  await page.getByRole('searchbox', { name: 'Search rows' }).fill('PERSON11');
  await expect(stagedRows(page)).toHaveCount(11);
  await page.getByRole('button', { name: 'Filter' }).click();
  await page.getByLabel('Column', { exact: true }).selectOption('Dept');
  await page.getByLabel('Value').fill('legal');
  await page.getByRole('button', { name: 'Add filter' }).click();
  await expect(stagedRows(page)).toHaveCount(5);
  await page.reload();
  await expect(stagedRows(page)).toHaveCount(5);

  await page.getByRole('link', { name: /^Columns/ }).click();
  await expect(page.getByRole('row', { name: /u_employee_id/ })).toContainText('Unique');
  await expectAccessible(page);
  await page.getByRole('link', { name: '1 (<1%)' }).click();
  await expect(stagedRows(page)).toHaveCount(1);
  await stagedRows(page).press('Enter');
  const drawer = page.getByRole('dialog', { name: /Row 121.*line 123/ });
  await expect(drawer.getByRole('img', { name: 'no-break space' })).toBeVisible();
  await expectAccessible(page);
});

test('a later file is offered its source, and a renamed column is mended in the map', async ({ page, signIn }) => {
  await lines('create table person (id serial primary key, number text, team text)');
  await registerTable('person', COMMAND_LINE);
  const fields = [
    { source: 'u_employee_id', target: 'number', coalesce: true },
    { source: 'Dept', target: 'team' },
  ];
  await saveMap({
    stagingTableId: 1,
    actor: COMMAND_LINE,
    definition: { name: 'HR to people', target: 'person', fields },
  });
  await signIn('admin');
  await page.goto('/sources');
  await upload(
    page,
    'hr_2026-01-06.csv',
    ['Employee ID,Email,Org unit,Badge', ...people.map((line) => `${line},1`)].join('\n'),
  );
  await expect(page.getByRole('radio', { name: /^hr.*2 of its 3 columns/ })).toBeChecked();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Load', exact: true }).click();

  await expect(page.getByText('This file lacks 1 column needed by 1 map')).toBeVisible();
  await expect(page.getByLabel('New name of Dept')).toHaveValue('u_org_unit');
  await expect(page.getByText('New: Badge.')).toBeVisible();
  await expectAccessible(page);
  await expect(page.getByRole('button', { name: 'Dry run' })).toBeDisabled();
  await page.getByRole('button', { name: 'Update the map' }).click();
  await expect(page.getByText('Renamed: Dept to Org unit.')).toBeVisible();
  expect(await findMapByName('HR to people')).toMatchObject({
    version: 2,
    definition: { fields: [{ source: 'u_employee_id' }, { source: 'u_org_unit' }] },
  });
});

test('a row shows its state in each run of its set', async ({ page, signIn }) => {
  await signIn('admin');
  for (const [index, button] of ['Dry run', 'Run', 'Run'].entries()) {
    await page.goto('/import-sets/2');
    await page.getByRole('button', { name: button, exact: true }).click();
    await expect.poll(() => lines('select id from rowgate.run where finished_at is not null')).toHaveLength(index + 1);
  }
  await page.goto('/import-sets/2?row=2');
  await expect(page.getByText('Processed', { exact: true })).toBeVisible();
  await expect(stagedRows(page).nth(1)).toHaveText(/^2IgnoredInsertedInsertedE1002/);
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /Run 3.*Ignored/,
    /Run 2.*Inserted/,
    /Run 1.*Nothing was applied.*Inserted/,
  ]);
  await expectAccessible(page);
});

test('a failed load is mended without uploading again, and the setting is kept', async ({ page, signIn }) => {
  const latin = Buffer.from(`Code~City\n${'A1~Oslo\n'.repeat(140_000)}B2~Malmö\n`, 'latin1');
  await signIn('admin');
  await page.goto('/sources');
  await upload(page, 'sites.txt', latin);
  await expect(page.getByText(/Line 140002 has bytes that are not utf-8/)).toBeVisible();
  const preview = page.getByRole('table', { name: 'Preview' });
  await expect(preview.getByRole('columnheader')).toHaveText(['Line', 'Code~City']);
  await page.getByLabel('Encoding').selectOption('Western European (Windows-1252)');
  await page.getByLabel('Separator').selectOption('Other…');
  await page.getByLabel('Separating characters').fill('~');
  await expect(preview.getByRole('columnheader')).toHaveText(['Line', 'Code', 'City']);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save and load again' }).click();
  await page.getByRole('searchbox', { name: 'Search rows' }).fill('MALMÖ');
  await expect(stagedRows(page)).toHaveText([/140,001.*B2.*Malmö/]);

  await page.getByRole('link', { name: 'sites', exact: true }).click();
  await expect(page.getByText('Western European (Windows-1252)')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel(/Test load/).check();
  await upload(page, 'more.txt', `Code~City\n${'C3~Bergen\n'.repeat(30)}`);
  await expect(stagedRows(page)).toHaveCount(20);
  await expect(page.getByRole('columnheader', { name: 'City', exact: true })).toBeVisible();
  await page.getByRole('button', { name: 'Load the whole file' }).click();
  await expect(stagedRows(page)).toHaveCount(30);
});

test('an upload goes on after a lost part, and a cancelled one leaves nothing', async ({ page, signIn }) => {
  const content = `Id,Note\n${'1,twenty characters\n'.repeat(100_000)}`;
  await signIn('admin');
  await page.goto('/sources/1');
  let parts = 0;
  await page.route('**/api/uploads/*?offset=*', (route) => (++parts === 2 ? route.abort() : route.continue()));
  await upload(page, 'flaky.csv', content);
  await expect(page.getByText('1–50 of 100,000')).toBeVisible();

  await page.goto('/sources');
  await page.route(/offset=[1-9]/, () => {});
  await upload(page, 'stalled.csv', content);
  await expect(page.getByText('512 KB of 1.9 MB')).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect.poll(() => lines(`select 1 from rowgate.upload where file_name = 'stalled.csv'`)).toEqual([]);
  expect(await lines(`select 1 from rowgate.import_set where file_name = 'stalled.csv'`)).toEqual([]);
});

test('support can read staged rows, but cannot upload', async ({ page, signIn }) => {
  await signIn('support');
  await page.goto('/sources');
  await expect(page.getByRole('table', { name: 'Data sources' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Choose a file' })).toHaveCount(0);
  const status = await page.evaluate(
    async () => (await fetch('/api/uploads?name=a.csv&size=1', { method: 'POST' })).status,
  );
  expect(status).toBe(403);
  await page.goto('/import-sets/1?tab=reading');
  await expect(page.getByText('An admin can change this.')).toBeVisible();
});
