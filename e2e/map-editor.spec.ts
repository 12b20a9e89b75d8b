import { readFile } from 'node:fs/promises';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { memoryFile } from '@/lib/formats/memory-file';
import { findMapByName } from '@/lib/maps/find-map';
import { saveMap } from '@/lib/maps/save-map';
import { ensureDataSource } from '@/lib/staging/data-sources';
import { stageFile } from '@/lib/staging/stage-file';
import { expect, expectAccessible, lines, test } from './support/test';

test.describe.configure({ mode: 'serial' });

const NAME = 'HR to people';
const FEED = `Emp #,E-mail,Full name,Dept,Boss,Hire date,Pay,Flag
E1,ida.voss@example.test,Ida Marsh,FIN,E4,05/06/2021,"3.250,75",A
E2,omar.teal@example.test,Omar Teal,FNI,E1,01/02/2020,1.200,A
E4,nia.holt@example.test,Nia Holt,OPS,,03/04/2019,"12,40",T`;

const fieldMap = (page, name) =>
  page.getByRole('list', { name: 'Field maps' }).getByRole('listitem', { name, exact: true });
const previewRow = (page, row) => page.getByRole('listitem', { name: `Row ${row}`, exact: true });
const button = (scope, name) => scope.getByRole('button', { name, exact: true });

async function openMap(page) {
  const map = await findMapByName(NAME);
  await page.goto(`/maps/${map.id}`);
  await expect(previewRow(page, 1)).toBeVisible();
  return map;
}

test('an admin turns a proposal into a map, guided by the preview, and runs it', async ({ page, signIn }) => {
  await lines(`
    create table department (id serial primary key, code text unique, name text not null);
    insert into department (code, name) values ('FIN', 'Finance'), ('OPS', 'Operations');
    create table person (
      id serial primary key, employee_number text, email text, name text not null, department int references department,
      manager int references person, start_date date, salary numeric(12, 2), active boolean not null default true);
    insert into person (employee_number, name) values ('E1', 'Ida Voss')`);
  const source = await ensureDataSource('HR', COMMAND_LINE);
  await stageFile({ dataSourceId: source.id, file: memoryFile('hr.csv', Buffer.from(FEED)), actor: COMMAND_LINE });
  await signIn('admin');
  await page.goto('/maps');
  await page.getByRole('link', { name: 'New map' }).click();
  await page.getByRole('link', { name: /^ISET/ }).click();
  await expect(button(page, 'person Register and use')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'person Register and use').click();

  await expect(page.getByRole('switch', { name: 'Coalesce on employee_number' })).toBeChecked();
  await expect(fieldMap(page, 'department')).toContainText('by code');
  await expect(page.getByText('7 of 8 columns mapped')).toBeVisible();
  await expect(previewRow(page, 1)).toContainText('5 June 2021 or 6 May 2021');

  await button(page, 'Settings of start_date').click();
  await button(page, 'Day first').click();
  await expect(previewRow(page, 1)).toContainText(/Updated.*Ida Voss.*Ida Marsh/);
  await expect(previewRow(page, 2)).toContainText(/Skipped.*FNI/);

  const warning = page.waitForEvent('dialog').then((dialog) => dialog.dismiss());
  await page.evaluate(() => history.back());
  await warning;

  await button(page, 'Settings of department').click();
  await button(page, 'Map a value').click();
  await button(page, 'Map the value FNI').click();
  await page.getByLabel('Replacement for FNI').fill('FIN');
  await expect(previewRow(page, 2)).toContainText(/Inserted.*Finance/);
  await expectAccessible(page);

  await button(page, 'Map the column Flag').click();
  await page.getByLabel('Target of new field map').selectOption('active');
  await expect(previewRow(page, 1)).toContainText('is not true or false');
  await button(page, 'Remove active').click();

  await button(page, 'Add fallback key').click();
  await page.getByRole('menuitem', { name: 'email' }).click();
  await expect(button(page, 'Add index')).toHaveCount(2);
  await button(page, 'Add index').first().click();
  await expect(button(page, 'Add index')).toHaveCount(1);

  await page.getByRole('tab', { name: 'Options' }).click();
  await page.getByLabel('Name', { exact: true }).fill(NAME);
  await page.getByLabel('Time zone').fill('Berlin');
  await expect(page.getByRole('alert').filter({ hasText: '“Berlin” is not a time zone' })).toBeVisible();
  await page.getByLabel('Time zone').fill('Europe/Berlin');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await page.waitForURL(/maps\/\d+/);
  await button(page, 'Run').click();
  await page.waitForURL(/runs\/\d+/);
  await expect
    .poll(() =>
      lines(`select p.name, p.start_date, p.salary, p.department, boss.employee_number
        from person p left join person boss on boss.id = p.manager order by p.employee_number`),
    )
    .toEqual([
      'Ida Marsh|2021-06-05|3250.75|1|E4',
      'Omar Teal|2020-02-01|1200.00|1|E1',
      'Nia Holt|2019-04-03|12.40|2|∅',
    ]);
});

test('unsaved edits survive a slip, and two admins cannot overwrite each other unawares', async ({ page, signIn }) => {
  await signIn('admin');
  const map = await openMap(page);
  await button(page, 'Remove salary').click();
  page.once('dialog', (dialog) => dialog.dismiss());
  await page.getByRole('navigation', { name: 'Breadcrumb' }).getByRole('link').click();
  await expect(page.getByText('Unsaved changes')).toBeVisible();

  const omar = { ...COMMAND_LINE, name: 'Omar Teal' };
  await saveMap({
    stagingTableId: map.stagingTableId,
    definition: { ...map.definition, nullValue: 'n/a' },
    actor: omar,
  });
  await button(page, 'Save').click();
  await expect(page.getByRole('status').filter({ hasText: 'Omar Teal saved version 2' })).toContainText('nullValue');
  expect((await findMapByName(NAME)).savedBy).toBe('Omar Teal');
  await button(page, 'Save mine over it').click();

  await page.getByRole('tab', { name: 'Versions' }).click();
  await expect(page.getByRole('listitem', { name: 'Version 3' })).toContainText('salary');
  await expectAccessible(page);
  await button(page.getByRole('listitem', { name: 'Version 2' }), 'Restore').click();
  await button(page.getByRole('dialog'), 'Restore').click();
  await expect(page.getByRole('listitem', { name: 'Version 4' })).toContainText('Current');
  await page.getByRole('tab', { name: 'Field maps' }).click();
  await expect(fieldMap(page, 'salary')).toBeVisible();
});

test('a map downloads and uploads, and is saved with the formats that were shown', async ({ page, signIn }) => {
  await signIn('admin');
  await openMap(page);
  await button(page, 'More actions').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'Download' }).click(),
  ]);
  const file = JSON.parse(await readFile(await download.path(), 'utf8'));
  const fields = [file.fields[0], { source: 'Pay', target: 'salary' }];
  const buffer = Buffer.from(JSON.stringify({ ...file, fields, fallbackKeys: [] }));
  await page.getByLabel('Map file').setInputFiles({ name: 'map.json', mimeType: 'application/json', buffer });
  await expect(page.getByText('1 mandatory field not mapped')).toBeVisible();
  await expect(fieldMap(page, 'salary')).toContainText('decimal comma');
  await page.getByRole('button', { name: /dry run/i }).click();
  await page.waitForURL(/runs\/\d+/);
  expect((await findMapByName(NAME)).definition.fields[1]).toMatchObject({ target: 'salary', decimalSeparator: ',' });
  expect(await lines('select map_version from rowgate.run_step order by run_id')).toEqual(['1', '5']);
});

test('an analyst reads the map and its preview, and can change neither', async ({ page, signIn }) => {
  await signIn('analyst');
  const { definition } = await openMap(page);
  await expect(page.getByLabel('Target of salary')).toBeDisabled();
  await expect(button(page, 'Save')).toHaveCount(0);
  await expectAccessible(page);
  const reply = await page.request.post('/api/maps/preview', { data: { importSetId: 1, firstRow: 1, definition } });
  expect(reply.status()).toBe(403);
});

test('an admin switches a map off, then deletes it', async ({ page, signIn }) => {
  await expect.poll(() => lines('select status from rowgate.run order by id')).toEqual(['committed', 'dry_run']);
  await signIn('admin');
  await page.goto('/maps');
  await page.getByRole('switch', { name: `${NAME} is active` }).click();
  await expect(page.getByRole('switch')).not.toBeChecked();
  await expectAccessible(page);
  await page.getByRole('link', { name: NAME }).click();
  await button(page, 'More actions').click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await button(page, 'Delete map').click();
  await expect(page.getByText('No maps yet')).toBeVisible();
});
