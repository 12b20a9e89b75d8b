import { queueRun } from '@/lib/jobs/testing/feed';
import { closeGate } from '@/lib/jobs/testing/gate';
import { expect, expectAccessible, lines, test } from './support/test';

test.describe.configure({ mode: 'serial' });

const PEOPLE = {
  name: 'hr-to-people',
  target: 'person',
  fields: [
    { source: 'Email', target: 'email', coalesce: true },
    { source: 'Name', target: 'name' },
    { source: 'Dept', target: 'department' },
    { source: 'Boss', target: 'manager', referenceField: 'email' },
    { source: 'Start', target: 'started' },
  ],
};
const HEADER = 'Email,Name,Dept,Boss,Start';
const FEED = [
  HEADER,
  'ada@example.test,Ada Park,Finance,cy@example.test,31/01/2024',
  'bo@example.test,Bo Lind,Sales,,',
  'cy@example.test,Cy Okafor,Sales,,01/02/2024',
  'di@example.test,Di Marsh,Finanse,,',
  'ed@example.test,Ed Novak,Sales,,soon',
].join('\n');

const count = (page, label) => page.getByRole('group', { name: 'Rows by state' }).getByRole('button', { name: label });
const rows = (page) => page.getByRole('table', { name: 'Rows' }).locator('tbody tr');
const heading = (page) => page.locator('main header');

test('with no runs, the list says what to do', async ({ page, signIn }) => {
  await signIn('support');
  await page.goto('/runs');
  await expect(page.getByText('Nothing has run yet')).toBeVisible();
  await page.goto('/runs/999');
  await expect(page.getByRole('heading', { name: 'There is nothing here' })).toBeVisible();
});

test('a dry run explains each row, and a double click on Run commits it once', async ({ page, signIn }) => {
  await lines('create table department (id serial primary key, name text)');
  await lines("insert into department (name) values ('Sales'), ('Finance')");
  await lines(`create table person (id serial primary key, email text, name text, started date,
    department int references department, manager int references person)`);
  await lines(
    "insert into person (email, name, department) values ('ada@example.test', 'Ada Park', 1), ('bo@example.test', 'Bo Lind', 1)",
  );
  await signIn('admin');
  await page.goto(`/runs/${await queueRun(FEED, [PEOPLE], { dryRun: true })}`);

  await expect(page.getByText('This was a dry run')).toBeVisible();
  await expect(page.getByText('hr-to-people, version 1')).toBeVisible();
  await expect(page.getByText(/started d+\/M+\/yyyy/)).toBeVisible();
  await expect(rows(page)).toContainText(['Updated', 'Unchanged', 'Inserted', 'Unknown reference', 'Invalid value']);

  await rows(page).first().press('Enter');
  const drawer = page.getByRole('dialog');
  await expect(drawer).toContainText('line 2');
  await expect(drawer).toContainText('email is “ada@example.test”');
  await expect(drawer.getByRole('link', { name: 'Ada Park' })).toHaveAttribute('href', '/tables/person/records/1');
  // The manager exists only in the rolled-back run, and is still named.
  await expect(drawer.locator('ins')).toContainText(['Finance', 'Cy Okafor']);
  await expect(drawer.locator('del').filter({ hasText: 'Sales' })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('ArrowDown');
  await expect(drawer).toContainText('already has these values');
  await page.keyboard.press('Escape');

  await count(page, 'Skipped 1').click();
  await expect(page).toHaveURL(/state=skipped/);
  await page.reload();
  await expect(rows(page)).toHaveText([/Finanse/]);
  await page.getByLabel('Go to row').fill('5');
  await page.keyboard.press('Enter');
  await expect(drawer).toContainText('soon');
  await page.keyboard.press('Escape');
  expect(await lines('select count(*) from person')).toEqual(['2']);

  await page.getByRole('button', { name: 'Run', exact: true }).dblclick();
  await expect(heading(page)).toContainText('Committed');
  expect(await lines('select count(*) from rowgate.run where not dry_run')).toEqual(['1']);
  expect(await lines('select name from person order by id')).toEqual(['Ada Park', 'Bo Lind', 'Cy Okafor']);
});

test('a held run says why, and only an admin can approve it', async ({ page, signIn }) => {
  await lines("insert into person (email, name) values ('BO@example.test', 'Bo Twin')");
  const runId = await queueRun(`${HEADER}\nbo@example.test,Bo Lindqvist,,,`, [PEOPLE]);
  await signIn('analyst');
  await page.goto(`/runs/${runId}?row=1`);
  await expect(page.getByText('A guard held this run')).toBeVisible();
  await expect(page.getByRole('dialog').getByRole('link', { name: 'Bo Twin' })).toBeVisible();
  await expect(page.getByRole('button', { name: /^(Approve|Run$|Dry run)/ })).toHaveCount(0);

  await signIn('admin');
  await page.goto(`/runs/${runId}?state=flagged`);
  await expect(rows(page)).toHaveText([/Several matches/]);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Approve…' }).click();
  await page.getByRole('button', { name: 'Approve and run' }).click();
  await expect(heading(page)).toContainText('Committed');
  expect(await lines('select name from person where id = 2')).toEqual(['Bo Lindqvist']);
  await page.getByRole('link', { name: `run ${runId}` }).click();
  await expect(page.getByRole('link', { name: `Approved, as run ${runId + 1}` })).toBeVisible();
});

test('a run under way can be cancelled, and applies nothing', async ({ page, signIn }) => {
  const gate = await closeGate('person');
  await signIn('admin');
  await page.goto(`/runs/${await queueRun(`${HEADER}\nfay@example.test,Fay Ito,,,`, [PEOPLE])}`);
  await expect.poll(gate.waiting).toHaveLength(1);
  await expect(page.getByRole('progressbar', { name: 'Rows done' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Cancel run' }).click();
  await expect(page.getByText('The run was cancelled')).toBeVisible();
  await gate.open();
  expect(await lines("select name from person where name = 'Fay Ito'")).toEqual([]);
});

test('each map of a run has its own counts, and the drawer shows them all', async ({ page, signIn }) => {
  const departments = {
    name: 'departments',
    target: 'department',
    fields: [{ source: 'Dept', target: 'name', coalesce: true }],
  };
  const feed = `${HEADER}\nada@example.test,Ada Park,Legal,,`;
  await signIn('support');
  await page.goto(`/runs/${await queueRun(feed, [departments, { ...PEOPLE, name: 'movers' }])}`);
  await expect(count(page, 'Inserted 1')).toBeVisible();
  await page.getByRole('link', { name: '2. movers' }).click();
  await count(page, 'Updated 1').click();
  await expect(page).toHaveURL(/step=2&state=updated/);
  await rows(page).first().click();
  await expect(page.getByRole('dialog').getByRole('heading')).toContainText([
    'Inserted into department',
    'Changed in person',
  ]);
});

test('the list filters by status and by name', async ({ page, signIn }) => {
  const runs = page.getByRole('table', { name: 'Runs' }).locator('tbody tr');
  await signIn('support');
  await page.goto('/runs');
  await expect(runs).toHaveCount(6);
  await expectAccessible(page);
  await page.getByLabel('Status').selectOption('Held');
  await expect(runs).toHaveText([/Held.*approved/]);
  await page.goto('/runs?q=MOVERS');
  await runs.click();
  await expect(heading(page)).toContainText('Run 6');
});
