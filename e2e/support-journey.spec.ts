import { COMMAND_LINE } from '@/lib/auth/actor';
import { dotted, initial, STAFF_MAP, STAFF_TABLE, staffFeed } from '@/lib/history/duplicates/testing/staff';
import { registerTable } from '@/lib/targets/register-table';
import { runFeed } from '@/lib/transform/testing/run-feed';
import { expect, expectAccessible, lines, test } from './support/test';

test.describe.configure({ mode: 'serial' });

const NEW_FORMAT = staffFeed(30, initial, 'znew@example.test,E900,Zed New,Sales,Clerk,');
const VERDICT =
  '30 of 31 inserts match an existing record on employee_number; email changed from first.last@ to flast@.';
const activePeople = () => lines('select count(*) from person where active');
let repairUrl: string;

test('a feed keyed on email changes its format, is held with the reason, and is approved by mistake', async ({
  page,
  signIn,
}) => {
  await lines(STAFF_TABLE);
  await lines('create table ticket (id serial primary key, caller int references person)');
  await registerTable('ticket', COMMAND_LINE);
  await runFeed(staffFeed(30, dotted), STAFF_MAP);
  const held = await runFeed(NEW_FORMAT, STAFF_MAP);

  await signIn('admin');
  await page.goto(`/runs/${held.id}`);
  await expect(page.getByText(VERDICT)).toBeVisible();
  await expect(page.getByText('Approving this run would make duplicates.')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Approve/ }).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Approve/ })
    .click();
  await expect(page.getByText('This run seems to have made duplicates.')).toBeVisible();
  expect(await activePeople()).toEqual(['61']);
  await lines("insert into ticket (caller) select id from person where email = 'bpark@example.test'");
});

test('support finds the two copies, learns why, and prepares a repair', async ({ page, signIn }) => {
  await signIn('support');
  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Search', exact: true }).waitFor();
  await expect(async () => {
    await page.keyboard.press('Control+k');
    await expect(dialog).toBeVisible({ timeout: 1000 });
  }).toPass();
  await page.keyboard.type('e101');
  await expect(dialog.getByText('Searched 2 tables and 2 import sets.')).toBeVisible();
  const copies = dialog.getByRole('link', { name: /^Bo Park/ });
  await expect(copies).toHaveCount(2);
  await expectAccessible(page);
  await copies.last().click();

  const history = page.locator('section', { has: page.getByRole('heading', { name: 'History' }) });
  await expect(history).toContainText('feed.csv, line 3 · hr-to-people v1');
  await history.getByRole('link', { name: 'Run 3' }).first().click();
  await expect(dialog).toContainText('No record had email “bpark@example.test”.');
  await expect(dialog).toContainText('Likely duplicate of Bo Park: email changed from first.last@ to flast@.');
  await expectAccessible(page);

  await page.goto('/runs/3?row=31');
  await expect(dialog).toContainText('No other record resembles it, so it looks new.');
  await page.goto('/duplicates');
  await expect(page.getByRole('row', { name: /Run 3/ })).toContainText('30 duplicates');
  await page.getByRole('cell', { name: 'Run 3' }).click();
  await expect(page.getByRole('heading', { name: VERDICT })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Preview a repair' }).click();
  await expect(page.getByLabel('ticket.caller: 1 reference')).toBeChecked();
  await expect(page.getByText('Only an admin can apply a repair.')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Repair/ })).toHaveCount(0);
  await page.getByRole('button', { name: 'Leave row 30 out' }).click();
  await expect(page.getByRole('table', { name: 'Changes' }).locator('tbody tr')).toHaveCount(29);
  repairUrl = page.url();
  expect(await activePeople()).toEqual(['61']);
});

test('an admin applies it and changes the key, and the next night is clean', async ({ page, signIn }) => {
  await signIn('admin');
  await page.goto(repairUrl);
  await page.getByRole('button', { name: 'Put back the 1 row left out' }).click();
  await expect(page.getByRole('button', { name: 'Repair 30 duplicates…' })).toBeEnabled();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Repair 30 duplicates…' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Repair', exact: true }).click();
  await expect(page.getByText('Repaired 30 duplicates that run 3 made in person.')).toBeVisible();
  await expect(page.locator('main header').getByText(/^Undo/)).toBeVisible();
  expect(await activePeople()).toEqual(['31']);
  expect(await lines('select caller from ticket')).toEqual(['2']);
  expect((await runFeed(NEW_FORMAT, STAFF_MAP)).counts).toMatchObject({ ignored: 31, inserted: 0, updated: 0 });

  await page.getByRole('link', { name: 'See the diagnosis' }).click();
  await page.getByRole('link', { name: 'Open the map keyed on employee_number' }).click();
  await expect(page.getByText('Changed to match on employee_number instead of email. Not saved yet.')).toBeVisible();
  expect(await lines('select version from rowgate.transform_map')).toEqual(['1']);
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByText('Saved as version 2.')).toBeVisible();

  await signIn('support');
  await page.goto('/tables/person/records/2');
  const panel = (name) => page.locator('section', { has: page.getByRole('heading', { name }) });
  await expect(panel('Where each value came from')).toContainText('Repair of run 3, by Ada Admin');
  await expect(panel('Last seen in a feed')).toContainText('Run 5 · feed.csv, line 3');
  await expectAccessible(page);
});
