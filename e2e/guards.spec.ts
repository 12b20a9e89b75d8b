import { findMapByName } from '@/lib/maps/find-map';
import { csv, field, key, numbered, runFeed } from '@/lib/transform/testing/run-feed';
import { expect, expectAccessible, lines, test } from './support/test';

test.describe.configure({ mode: 'serial' });

const MAP = {
  name: 'HR',
  target: 'person',
  fields: [field('Number', 'employee_number'), key('Email', 'email'), field('Name', 'name')],
};
const staff = (count, mailbox = 'first.last', name = 'Person') =>
  csv('Number,Email,Name', ...numbered(count, (n) => `E${n},${mailbox}${n}@example.test,${name} ${n}`));

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const heading = (page) => page.locator('main header');
const savedMap = async () => (await findMapByName('HR')).definition;

test('an admin follows a held run to a better key, and discards it', async ({ page, signIn }) => {
  await lines(`create table person (
    id serial primary key, employee_number text, email text, name text, active boolean not null default true)`);
  for (const count of [97, 98, 100]) await runFeed(staff(count), MAP);
  const held = await runFeed(staff(100, 'flast'), MAP);
  await signIn('admin');
  await expect(page.getByRole('link', { name: /Run held/ })).toBeVisible();
  await page.getByRole('link', { name: /Run held/ }).click();
  await expect(page.getByText('100 rows would be inserted into person, which has 100 records')).toBeVisible();
  await expect(page.getByRole('row', { name: /^Usually/ }).getByRole('cell')).toContainText(['Usually', '98', '2']);
  await expectAccessible(page);

  await page.locator('dd').getByRole('link', { name: 'HR', exact: true }).click();
  await page.getByRole('tab', { name: 'Key advisor' }).click();
  await button(page, 'Analyse keys').click();
  await expect(page.getByText('This map’s key, email, is weak')).toBeVisible({ timeout: 30_000 });
  await expect(page.getByText('Recommended: employee_number')).toBeVisible();
  await button(page.getByRole('table', { name: 'Possible keys' }), 'name').click();
  await expectAccessible(page);
  await button(page, 'Use this key').first().click();
  await expect(page.getByText('employee_number is the best key, and this map uses it')).toBeVisible();
  await button(page, 'Save').click();
  await expect.poll(savedMap).toMatchObject({ fields: [{ coalesce: true }, { coalesce: false }, {}] });

  await page.goto(`/runs/${held.id}`);
  await button(page, 'Discard…').click();
  await button(page, 'Discard run').click();
  await expect(heading(page)).toContainText('Discarded');
  await page.goto('/');
  await expect(page.getByText('No run is held')).toBeVisible();
});

test('an admin makes it a full feed, and approves its missing records over a newer file', async ({ page, signIn }) => {
  await signIn('admin');
  await page.goto(`/maps/${(await findMapByName('HR')).id}`);
  await page.getByRole('tab', { name: 'Guards' }).click();
  await page.getByRole('switch', { name: 'Each file is a full feed' }).check();
  await page.getByRole('switch', { name: 'A person approves every mark' }).check();
  await page.getByLabel('Inserted rows, percent').fill('150');
  await expect(page.getByRole('tabpanel').getByText('Give 0 to 100.')).toBeVisible();
  await page.getByLabel('Inserted rows, percent').fill('5');
  await page.getByRole('switch', { name: 'Too many bad rows' }).uncheck();
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect.poll(savedMap).toMatchObject({
    missing: { set: { active: 'false' }, requireApproval: true },
    guards: { inserts: { rows: 25, percent: 5 }, failures: { on: false } },
  });
  await page.getByRole('tab', { name: 'Versions' }).click();
  await expect(page.getByText('inserts guard · percent')).toBeVisible();

  const held = await runFeed(staff(98), await savedMap());
  const newer = await runFeed(staff(100, 'first.last', 'Colleague'), await savedMap());
  await page.goto(`/runs/${held.id}`);
  await button(page, 'Missing 2').click();
  await expect(page.getByRole('table', { name: 'Missing records' }).getByRole('link')).toHaveText([
    'Colleague 99',
    'Colleague 100',
  ]);
  await button(page, 'Approve…').click();
  await button(page, 'Approve and run').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('confirm that the older file is to win');
  await expectAccessible(page);
  await page.getByLabel(`Put this older file over what run ${newer.id} committed`).check();
  await button(page, 'Approve and run').click();
  await expect(heading(page)).toContainText('Committed');
  expect(await lines('select employee_number from person where not active order by id')).toEqual(['E99', 'E100']);
});

test('a source’s chart marks its unusual runs, and two runs are compared', async ({ page, signIn }) => {
  await signIn('analyst');
  await page.goto('/sources/1');
  const chart = page.getByRole('table', { name: 'Row states, run over run' });
  await expect(chart.getByRole('link', { name: /unusual/ })).toHaveText(['4', '6', '7']);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Compare the last two' }).click();
  const differences = page.getByRole('table', { name: 'Outcomes that differ' }).locator('tbody tr');
  await expect(differences).toHaveText([/Colleague 99.*Updated.*Missing/, /Colleague 100/]);
  await page.getByLabel('Compare with').selectOption('3');
  await expect(page.getByText('What changed in the map')).toBeVisible();
  await page.getByLabel('Kind of difference').selectOption('Ignored → Updated (98)');
  await expect(page.getByText('1–50 of 98')).toBeVisible();
  await expectAccessible(page);
});
