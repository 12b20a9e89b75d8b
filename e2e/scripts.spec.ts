import { COMMAND_LINE } from '@/lib/auth/actor';
import { memoryFile } from '@/lib/formats/memory-file';
import { parseMap } from '@/lib/maps/parse-map';
import { saveMap } from '@/lib/maps/save-map';
import { ensureDataSource } from '@/lib/staging/data-sources';
import { stageFile } from '@/lib/staging/stage-file';
import { registerTable } from '@/lib/targets/register-table';
import { expect, expectAccessible, lines, test } from './support/test';

test.describe.configure({ mode: 'serial' });

const FEED = 'Id,First,Last,Status\nE1,Ida,Marsh,active\nE2,Omar,Teal,left\nE3,Nia,Holt,active\nE4,Test,User,active';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const editor = (page, name) => page.getByRole('textbox', { name, exact: true });
const trial = (page) => page.getByRole('region', { name: 'Result of the trial' });

test('an admin keeps an include, a property and a business rule', async ({ page, signIn }) => {
  await lines(`
    create table person (id serial primary key, employee_number text, name text, email text);
    insert into person (employee_number, name) values ('E1', 'Ida Voss')`);
  await registerTable('person', COMMAND_LINE);
  await signIn('admin');

  await page.goto('/scripts');
  await page.getByRole('link', { name: 'New include' }).click();
  await expect(editor(page, 'Script')).toBeVisible();
  await page.getByLabel('Name').fill('Names');
  await editor(page, 'Script').click();
  await expect(editor(page, 'Script')).toContainText('var Names = Class.create()');
  await editor(page, 'Script').fill('var Names = Class.create();\nNames.prototype = { full: (a, b) => a + };');
  await expect(page.getByRole('status').filter({ hasText: 'Line 2: Unexpected token' })).toBeVisible();
  await button(page, 'Save include').click();
  await expect(page.getByRole('alert').filter({ hasText: 'Not saved' })).toBeVisible();
  await editor(page, 'Script').fill("var Names = Class.create();\nNames.prototype = { full: (a, b) => a + ' ' + b };");
  await expectAccessible(page);
  await editor(page, 'Script').press('Tab');
  await expect(page.getByRole('switch', { name: 'Active' })).toBeFocused();
  await button(page, 'Save include').click();
  await expect(page.getByRole('row', { name: /Names.*Active/ })).toBeVisible();

  await page.getByRole('link', { name: 'Properties' }).click();
  await button(page, 'New property').click();
  await page.getByLabel('Name').fill('mail.domain');
  await page.getByLabel('Value').fill('example.test');
  await button(page, 'Save property').click();
  await expect(page.getByRole('row', { name: /mail.domain example.test/ })).toBeVisible();
  await expectAccessible(page);

  await page.goto('/tables/person/rules');
  await page.getByRole('link', { name: 'New rule' }).click();
  await page.getByLabel('Name').fill('Give an address');
  await page.getByLabel('Condition').fill('current.email.nil()');
  await editor(page, 'Script').fill(`if (current.name.startsWith('Test')) {
  gs.addErrorMessage('Test people stay out.');
  current.setAbortAction(true);
}
current.email = current.employee_number.toLowerCase() + '@' + gs.getProperty('mail.domain');`);
  await expectAccessible(page);
  await button(page, 'Save rule').click();
  await expect(page.getByRole('row', { name: /Give an address Before insert or update/ })).toBeVisible();
  await expect(page).toHaveURL(/tables\/person\/rules/);
});

test('an admin writes scripts, tries them on a row, runs them and reads their log', async ({ page, signIn }) => {
  const source = await ensureDataSource('HR', COMMAND_LINE);
  await stageFile({ dataSourceId: source.id, file: memoryFile('hr.csv', Buffer.from(FEED)), actor: COMMAND_LINE });
  const fields = [
    { source: 'u_id', target: 'employee_number', coalesce: true },
    { script: 'answer = source.u_first;', target: 'name' },
  ];
  const definition = parseMap({ name: 'HR to people', target: 'person', fields });
  const map = await saveMap({ stagingTableId: source.stagingTableId, definition, actor: COMMAND_LINE });
  await signIn('admin');
  await page.goto(`/maps/${map.id}`);

  await button(page, 'Settings of name').click();
  const field = editor(page, 'Script for name');
  await field.fill("log.info('Naming {0}', source.u_id);\nanswer = new Names().full(source.u_first, ");
  await field.pressSequentially('source.u_la');
  await expect(page.getByRole('option', { name: /u_last/ })).toBeVisible();
  await page.getByRole('option', { name: /u_last/ }).click();
  await field.pressSequentially(');');
  await button(page, 'Try on this row').click();
  await expect(trial(page)).toContainText(/Updated.*Answer\s*Ida Marsh.*Naming E1/);
  await expectAccessible(page);

  await page.getByRole('tab', { name: /^Scripts/ }).click();
  await button(page, 'Skip leavers').click();
  const onBefore = editor(page, 'onBefore script');
  await page.getByLabel('Row', { exact: true }).fill('2');
  await onBefore.press('ControlOrMeta+Enter');
  await expect(trial(page)).toContainText(/Row 2.*Ignored.*someone who has left/);

  await button(page, 'Add script').click();
  await page.getByRole('menuitem', { name: /^onComplete/ }).click();
  await editor(page, 'onComplete script').fill("gs.warn('Nearly done');\nwhile (true) {}");
  await button(page, 'Try on this row').last().click();
  await expect(trial(page).last()).toContainText(/would fail.*time limit.*Nearly done/);
  await expectAccessible(page);
  await button(page, 'Remove onComplete script').click();

  await button(page, 'Run').click();
  await page.waitForURL(/runs\/\d+/);
  await page.getByRole('link', { name: /^Script log/ }).click();
  await expect(page.getByText('Committed', { exact: true })).toBeVisible();
  expect(await lines('select name, email from person order by id')).toEqual([
    'Ida Marsh|e1@example.test',
    'Nia Holt|e3@example.test',
  ]);
  const log = page.getByRole('table', { name: 'Script log' });
  await expect(log).toContainText('Naming E3');
  await expectAccessible(page);
  await page.getByLabel('Search the log').fill('stay out');
  await expect(log).not.toContainText('Naming');
  await log.getByRole('link', { name: '4' }).click();
  const drawer = page.getByRole('dialog');
  await expect(drawer).toContainText('“Give an address” refused it. Test people stay out.');
  await expect(drawer.getByRole('list', { name: 'Script log' })).toContainText('Naming E4');
});

test('an analyst reads scripts, but changes none and sees no property’s value', async ({ page, signIn }) => {
  await signIn('analyst');
  await page.goto('/scripts');
  await expect(page.getByRole('link', { name: 'New include' })).toHaveCount(0);
  await page.getByRole('link', { name: 'Names' }).click();
  await expect(editor(page, 'Script')).toHaveAttribute('aria-readonly', 'true');
  await expect(button(page, 'Save include')).toHaveCount(0);
  await page.goto('/scripts/properties');
  await expect(page.getByRole('row', { name: /mail.domain Shown to admins/ })).toBeVisible();
});
