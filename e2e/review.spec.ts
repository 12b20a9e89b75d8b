import { readFile } from 'node:fs/promises';
import { load, people, resetPeople } from '@/lib/review/testing/queue';
import { csv, field, key, runFeed } from '@/lib/transform/testing/run-feed';
import { expect, expectAccessible, lines, test } from './support/test';

test.describe.configure({ mode: 'serial' });

const group = (page, text) =>
  page.getByRole('table', { name: 'Groups of rows' }).getByRole('row').filter({ hasText: text });
const row = (page, text) => page.getByRole('table', { name: 'Rows' }).getByRole('cell', { name: text, exact: true });
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const latestRetry = (page) => page.getByRole('region', { name: 'Recent retries' }).locator('p').first();

test('support can read and export the queue, but not fix it', async ({ page, signIn }) => {
  await resetPeople();
  await load([
    'E1,Ada Park,Finanse,36',
    'E2,Bo Lind,Finanse,41',
    'E3,Cy Okafor,Finanse,29',
    'E4,Marsh, Di,Sales,52',
    'E5,=1+1,Contractors,33',
    'E6,Flo Reyes,Sales,45',
  ]);
  await signIn('support');
  await page.goto('/review');
  await expect(group(page, 'Finanse')).toContainText('Did you mean Finance?');
  await expect(page.getByRole('button', { name: /Fix|Retry|Dismiss all/ })).toHaveCount(0);

  await group(page, 'Contractors').getByRole('link').click();
  await expect(page.getByRole('heading', { name: 'Unknown reference: Contractors' })).toBeVisible();
  await button(page, 'Export').click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'CSV file' }).click();
  const [header, ...rows] = (await readFile(await (await download).path(), 'utf8')).trim().split('\r\n');
  expect(header).toMatch(/Rowgate reason,.*code,name,dept,age$/);
  expect(rows).toEqual([expect.stringMatching(/unknown_reference.*E5,'=1\+1,Contractors,33$/)]);
  for (const view of ['run?of=1&state=skipped', 'import-set?of=1&q=ada', 'records?of=person&filter=age>40']) {
    expect((await (await page.request.get(`/api/export/${view}&format=xlsx`)).body()).toString('latin1', 0, 2)).toBe(
      'PK',
    );
  }

  await row(page, 'E5').click();
  await expect(page.getByRole('dialog')).toContainText('Values, as staged');
  await expect(page.getByRole('button', { name: /Fix|Retry|Dismiss/ })).toHaveCount(0);
});

test('an analyst fixes a group, settles a conflict, mends a malformed row and dismisses the rest', async ({
  page,
  signIn,
}) => {
  test.slow();
  await runFeed(csv('code,name', 'E1,Ada Park-Lee'), {
    name: 'directory',
    target: 'person',
    fields: [key('code'), field('name')],
  });
  await signIn('analyst');
  await page.goto('/review');
  await expectAccessible(page);
  const dialog = page.getByRole('dialog').last();

  await button(group(page, 'Finanse'), 'Fix').click();
  await expect(dialog.getByLabel('Replace it with')).toHaveValue('Finance');
  await dialog.getByLabel('Do the same in later runs').check();
  await expectAccessible(page);
  await button(dialog, 'Retry 3 rows').click();
  await expect(latestRetry(page)).toContainText('2 inserted. Left out 1 row');
  await expect(page.getByText('Proposed value mappings')).toBeVisible();
  await expect(button(page, 'Agree')).toHaveCount(0);

  await group(page, 'Finanse').getByRole('link').click();
  await row(page, 'E1').click();
  await expect(dialog).toContainText('now “Ada Park-Lee”; this row would make it “Ada Park”');
  await expectAccessible(page);
  await button(dialog, 'Overwrite').click();
  await button(page.getByRole('dialog', { name: /^Overwrite/ }), 'Overwrite').click();
  await expect(latestRetry(page)).toContainText('1 updated');

  await group(page, 'Malformed row').getByRole('link').click();
  await row(page, 'E4').click();
  await expect(button(dialog, 'Retry row')).toBeDisabled();
  await button(dialog, 'Join dept to the value above').click();
  await button(dialog, 'Retry row').click();
  await expect(latestRetry(page)).toContainText('1 inserted');

  await group(page, 'Contractors').getByRole('link').click();
  await row(page, 'E5').click();
  await button(dialog, 'Dismiss row').click();
  await dialog.getByLabel('Note').fill('Not on the payroll');
  await button(dialog, 'Dismiss').click();
  await expect(page.getByText('Nothing to review')).toBeVisible();
  expect(await people()).toEqual([
    'E1|Ada Park|Finance|36',
    'E2|Bo Lind|Finance|41',
    'E3|Cy Okafor|Finance|29',
    'E4|Marsh, Di|Sales|52',
    'E6|Flo Reyes|Sales|45',
  ]);

  await page.getByRole('button', { name: /^Dismissed/ }).click();
  await group(page, 'Contractors').getByRole('link').click();
  await expect(page.getByText('Not on the payroll')).toBeVisible();
  await button(page, 'Reopen').click();
  await expect(button(group(page, 'Contractors'), 'Fix')).toBeVisible();

  for (const path of ['/import-sets/1?row=2', '/runs/1?row=2', '/runs/3?row=2']) {
    await page.goto(path);
    await expect(dialog.locator('section', { hasText: 'Fixes and retries' })).toContainText(/Finanse.*Finance/);
  }
  await expectAccessible(page);
});

test('an admin agrees to the proposed mapping', async ({ page, signIn }) => {
  await signIn('admin');
  await page.goto('/review');
  await button(page, 'Agree').click();
  await expect(page.getByText('Proposed value mappings')).toBeHidden();
  expect(
    await lines(`select definition #>> '{fields,2,values,Finanse}' from rowgate.map_version where version = 2`),
  ).toEqual(['Finance']);
});
