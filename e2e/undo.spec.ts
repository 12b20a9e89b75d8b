import { cleanUpDaily } from '@/lib/cleanup/clean-up';
import { queueRun } from '@/lib/jobs/testing/feed';
import { expect, expectAccessible, lines, test } from './support/test';

test.describe.configure({ mode: 'serial' });

const MAP = {
  name: 'hr-to-people',
  target: 'person',
  fields: [
    { source: 'Email', target: 'email', coalesce: true },
    { source: 'Name', target: 'name' },
    { source: 'Dept', target: 'department', choiceAction: 'create' },
  ],
};
const FEED = [
  'Email,Name,Dept',
  'ada@example.test,Ada Parker,Legal',
  'cy@example.test,Cy Okafor,Research',
  'di@example.test,Di Marsh,Sales',
].join('\n');

async function openCommittedRun(page) {
  const id = await queueRun(FEED, [MAP]);
  await page.goto(`/runs/${id}`);
  await expect(page.locator('main header')).toContainText('Committed');
  return id;
}

test('an admin previews an undo and carries it out, and support sees what was left alone', async ({ page, signIn }) => {
  await lines('create table department (id serial primary key, name text)');
  await lines("insert into department (name) values ('Sales')");
  await lines(
    'create table person (id serial primary key, email text, name text, department int references department)',
  );
  await lines("insert into person (email, name, department) values ('ada@example.test', 'Ada Park', 1)");
  await signIn('admin');
  const id = await openCommittedRun(page);
  await lines("update person set name = 'Cyrus Okafor' where email = 'cy@example.test'");

  await page.getByRole('button', { name: 'Undo…' }).click();
  await expect(page.getByText('This is a preview')).toBeVisible();
  const conflicts = page.getByRole('table', { name: 'Conflicts' }).locator('tbody tr');
  await expect(conflicts).toContainText([/Research.*In use/, /from “Cy Okafor” to “Cyrus Okafor”/]);
  await expect(page.getByRole('table', { name: 'Reverted records' })).toContainText(/Ada Parker.*Ada Park/);
  expect(await lines('select count(*) from person')).toEqual(['3']);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Undo this run…' }).click();
  await expect(page.getByRole('dialog')).toContainText('reverts 3 records and leaves 2 conflicts alone');
  await page.getByRole('button', { name: 'Undo run' }).click();
  await expect(page.getByText('3 records were reverted')).toBeVisible();
  expect(await lines('select name from person order by id')).toEqual(['Ada Park', 'Cyrus Okafor']);

  await page.context().clearCookies();
  await signIn('support');
  await page.goto(`/runs/${id}`);
  await expect(page.locator('main header')).toContainText('Undone');
  await page.getByRole('link', { name: 'See the undo' }).click();
  await expect(conflicts).toHaveCount(2);
  await expectAccessible(page);
  await page.goto('/settings');
  await expect(page).toHaveURL(/no-access/);
});

test('a run’s pages outlive its import set, its history and its maps', async ({ page, signIn }) => {
  await signIn('admin');
  const id = await openCommittedRun(page);
  await page.locator('main header a[href^="/import-sets/"]').click();
  await page.locator('main header').getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('menuitem', { name: 'Delete import set…' }).click();
  await expect(page.getByRole('dialog')).toContainText('3 staged rows');
  await page.getByRole('button', { name: 'Delete import set' }).click();
  await expect(page).toHaveURL(/sources\/\d+/);

  await page.locator('main header').getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('menuitem', { name: 'Delete staging table' }).click();
  await expect(page.getByRole('dialog')).toContainText('1 import set with 3 staged rows');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Delete staging table' }).click();
  await expect(page).toHaveURL(/sources$/);
  await page.goto(`/runs/${id}?row=1`);
  await expect(page.getByRole('dialog')).toContainText('The source values were removed');

  await page.goto('/settings');
  await page.getByLabel('Days to keep history and undo').fill('0');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByText('Give a whole number of days')).toBeVisible();
  await page.getByLabel('Days to keep history and undo').fill('2');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByText('Settings saved', { exact: true })).toBeVisible();
  await expectAccessible(page);

  await lines("update rowgate.run set finished_at = finished_at - interval '3 days'");
  await lines('delete from rowgate.cleanup');
  await cleanUpDaily();
  await page.goto(`/runs/${id}`);
  await expect(page.getByText('it can no longer be undone')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Undo…' })).toHaveCount(0);
  await page.goto(`/runs/${id - 1}/undo`);
  await expect(page.getByText('3 records were reverted')).toBeVisible();
  for (const path of ['/', '/runs', `/runs/${id}/log`, '/tables/person/records/1']) {
    await page.goto(path);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(page.getByText('This page could not be shown')).toHaveCount(0);
  }
});
