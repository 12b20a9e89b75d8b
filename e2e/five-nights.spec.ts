import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { listAlerts } from '@/lib/alerts/list-alerts';
import { startMailServer, startWebhookReceiver } from '@/lib/alerts/testing/receivers';
import { COMMAND_LINE as actor } from '@/lib/auth/actor';
import { spawnRowgate } from '@/lib/cli/testing/rowgate-process';
import { executeLoad } from '@/lib/connectors/loads/execute-load';
import { requestLoad } from '@/lib/connectors/loads/request-load';
import { saveConnection } from '@/lib/connectors/save-connection';
import { startSftpServer } from '@/lib/connectors/testing/sftp-server';
import { createRelay, getRelay } from '@/lib/relays/relays';
import { makeDue } from '@/lib/schedules/testing/feeds';
import { expect, expectAccessible, lines, test } from './support/test';

test.describe.configure({ mode: 'serial' });

const HEADER = 'Employee ID,Name,Email,Job Title,Manager ID,Department Code,Location Code,Status';
const worker = (id, { title = 'Clerk', manager = 'E1', department = 'FIN', status = 'Active' } = {}) =>
  `E${id},Worker ${id},worker${id}@example.test,${title},${manager},${department},OSL,${status}`;
const file = (rows) => `${[HEADER, ...rows].join('\n')}\n`;

const STEADY = [
  worker(1, { title: 'Director', manager: '' }),
  ...Array.from({ length: 26 }, (_, index) => worker(index + 5, { department: 'IT' })),
];
const FIRST = [...STEADY, worker(2), worker(3), worker(4)];
// E2 moves, E3 is gone, E4 is terminated, and E32 comes before E31, who is new too.
const SECOND = [
  ...STEADY,
  worker(2, { department: 'IT', manager: 'E31' }),
  worker(4, { status: 'Terminated' }),
  worker(32, { manager: 'E31' }),
  worker(31, { title: 'Lead' }),
];

let sftp: Awaited<ReturnType<typeof startSftpServer>>;
let mail: Awaited<ReturnType<typeof startMailServer>>;
let hook: Awaited<ReturnType<typeof startWebhookReceiver>>;
let id: number;
let afterSecond: string[];

test.beforeAll(async () => {
  [sftp, mail, hook] = await Promise.all([startSftpServer(), startMailServer(), startWebhookReceiver()]);
});
test.afterAll(() => Promise.all([sftp.stop(), mail.stop(), hook.stop()]));

const eventually = (read) => expect.poll(read, { timeout: 60_000 });
const connect = (source, relayId) =>
  saveConnection({ source, settings: sftp.settings, secrets: sftp.secrets, relayId }, actor);
const workers = () =>
  lines(`select worker.employee_id, worker.active, boss.employee_id, department.code,
      (select string_agg(g.name, ', ' order by g.name) from worker_group_member
        join worker_group g on g.sys_id = member_of where person = worker.sys_id)
    from worker left join worker boss on boss.sys_id = worker.manager join department on department.sys_id = worker.department
    order by worker.sys_id`);

/** Waits for the firings to stand so, then checks the server's folder, the open alerts and all that was sent. */
async function expectMorning({ firings, waiting, archived, alerts, sent }) {
  await eventually(() => lines('select status from rowgate.firing order by id')).toEqual(firings);
  const files = readdirSync(sftp.folder, { recursive: true }).filter((path) => path.endsWith('.csv'));
  const isArchived = (path) => /^archive\/\d{4}-\d\d-\d\d\//.test(path);
  expect(files.filter((path) => !isArchived(path)).sort()).toEqual(waiting);
  expect(
    files
      .filter(isArchived)
      .map((path) => basename(path))
      .sort(),
  ).toEqual(archived);
  await eventually(async () => (await listAlerts()).map(({ kind }) => kind).sort()).toEqual(alerts);
  await eventually(() => mail.received.map(({ to, subject }) => `${to} ${subject}`)).toEqual(
    sent.map((title) => `hr@example.test ${title}: Directory`),
  );
  await eventually(() => hook.received.map(({ isSigned, data }) => isSigned && data.title)).toEqual(sent);
}

test('an admin sets up the nightly worker sync', async ({ page, signIn }) => {
  sftp.put('night-1.csv', file(FIRST));
  id = await connect('Directory', null);
  const { importSetId } = await executeLoad(await requestLoad({ dataSourceId: id, actor, test: true }));
  await signIn('admin');
  await page.goto(`/import-sets/${importSetId}`);
  await page.getByRole('link', { name: 'Sync workers' }).first().click();
  await expect(page.getByLabel('“Active”')).toHaveValue('true');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Make the worker sync' }).click();
  await page.waitForURL(/maps\/\d+/);

  await page.goto('/settings');
  await page.getByLabel('SMTP server').fill(mail.settings.host);
  await page.getByLabel('Port', { exact: true }).fill(String(mail.settings.port));
  await page.getByLabel('Encryption').selectOption('None');
  await page.getByLabel('Sender’s address').fill(mail.settings.from);
  await page.getByLabel('User name').fill(mail.settings.user);
  await page.getByLabel('Password').fill(mail.settings.password);
  await page.getByRole('button', { name: 'Send me a test' }).click();
  await expect(page.getByText('A test message was sent to you.').first()).toBeVisible();
  expect(mail.received.splice(0)).toMatchObject([{ to: 'ada@example.test' }]);
  await page.getByRole('button', { name: 'Save email' }).click();
  await expect(page.getByRole('button', { name: 'Turn off email' })).toBeVisible();

  await page.goto(`/sources/${id}`);
  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Edit owners' }).click();
  await dialog.getByLabel('Email addresses').fill('hr@example.test');
  await dialog.getByLabel('Webhook address').fill(hook.webhook.url);
  await dialog.getByLabel('Signing secret').fill(hook.webhook.secret);
  await dialog.getByRole('button', { name: 'Save' }).click();
  await page.getByRole('button', { name: 'Add schedule' }).click();
  // Half a day away, so that only the test makes a night come.
  const time = new Date(Date.now() + 12 * 3_600_000).toISOString().slice(11, 16);
  await dialog.getByLabel('At', { exact: true }).fill(time);
  await dialog.getByLabel('Time zone').fill('Atlantic/Reykjavik');
  await expect(dialog.getByRole('list', { name: 'Next runs' }).getByText(time)).toHaveCount(5);
  await dialog.getByLabel('Minutes to wait').fill('0');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText(`Every day at ${time}, Atlantic/Reykjavik`)).toBeVisible();
});

test('night 1: the first load', async ({ page, signIn }) => {
  await signIn('admin');
  await page.goto('/schedules');
  await page.getByRole('button', { name: 'Run now' }).click();
  await expectMorning({ firings: ['succeeded'], waiting: [], archived: ['night-1.csv'], alerts: [], sent: [] });
  const loaded = await workers();
  expect([loaded.length, loaded[0], loaded.at(-1)]).toEqual([
    30,
    'E1|t|∅|FIN|Department: FIN',
    'E4|t|E1|FIN|Department: FIN',
  ]);
  await expect(page.getByText('Succeeded')).toBeVisible();
  await expectAccessible(page);
});

const ARCHIVED = ['night-1.csv', 'night-2.csv'];
const TWO_NIGHTS = ['succeeded', 'succeeded'];

test('night 2, through the relay: joiners, movers and leavers', async ({ install }) => {
  const { id: relayId, token } = await createRelay('Head office', actor);
  const relay = spawnRowgate(['relay', '--url', install.url], { ROWGATE_RELAY_TOKEN: token, DATABASE_URL: undefined });
  try {
    await eventually(async () => (await getRelay(relayId)).isUp).toBe(true);
    await connect(id, relayId);
    sftp.put('night-2.csv', file(SECOND));
    await makeDue(id);
    await expectMorning({ firings: TWO_NIGHTS, waiting: [], archived: ARCHIVED, alerts: [], sent: [] });
    await connect(id, null);
  } finally {
    await relay.stop();
  }
  afterSecond = await workers();
  expect(afterSecond.slice(STEADY.length)).toEqual([
    'E2|t|E31|IT|Department: IT',
    'E3|f|E1|FIN|∅',
    'E4|f|E1|FIN|∅',
    'E32|t|E31|FIN|Department: FIN',
    'E31|t|E1|FIN|Department: FIN',
  ]);
});

test('night 3: no file', async ({ page, signIn }) => {
  await makeDue(id);
  const firings = [...TWO_NIGHTS, 'failed'];
  await expectMorning({ firings, waiting: [], archived: ARCHIVED, alerts: ['file_missing'], sent: ['File missing'] });
  expect(await workers()).toEqual(afterSecond);
  await signIn('support');
  await page.getByRole('link', { name: /File missing/ }).click();
  await expect(page).toHaveURL(hook.received[0].data.url);
  await expect(page.getByRole('dialog').getByText('File missing')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Run now', includeHidden: true })).toHaveCount(0);
  await expectAccessible(page);
});

const SENT = ['File missing', 'Run held'];

test('night 4: a truncated file', async ({ page, signIn }) => {
  sftp.put('night-4.csv', file(SECOND).slice(0, 500));
  await makeDue(id);
  const firings = [...TWO_NIGHTS, 'failed', 'held'];
  await expectMorning({ firings, waiting: ['night-4.csv'], archived: ARCHIVED, alerts: ['run_held'], sent: SENT });
  expect(await workers()).toEqual(afterSecond);
  await signIn('analyst');
  await page.goto('/alerts');
  await expect(page.getByRole('list', { name: 'Open' })).toContainText('may have been cut short');
  await expect(page.getByRole('list', { name: 'Recently resolved' })).toContainText('File missing');
  await expectAccessible(page);
});

test('night 5: recovery', async ({ page, signIn }) => {
  sftp.put('night-5.csv', file([...SECOND, worker(3)]));
  await makeDue(id);
  const sent = [...SENT, 'Feed waiting'];
  const waiting = ['night-4.csv', 'night-5.csv'];
  const firings = [...TWO_NIGHTS, 'failed', 'held', 'queued'];
  await expectMorning({ firings, waiting, archived: ARCHIVED, alerts: ['feed_waiting', 'run_held'], sent });
  await signIn('admin');
  await page.getByRole('link', { name: /Feed waiting/ }).click();
  await page.getByRole('button', { name: /^Discard/ }).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Discard/ })
    .click();
  await expectMorning({
    firings: [...TWO_NIGHTS, 'failed', 'discarded', 'succeeded'],
    waiting: ['night-4.csv'],
    archived: [...ARCHIVED, 'night-5.csv'],
    alerts: [],
    sent,
  });
  expect(await workers()).toEqual(afterSecond.with(STEADY.length + 1, 'E3|t|E1|FIN|Department: FIN'));
  await page.goto(`/schedules/${id}`);
  await expect(page.getByRole('row', { name: /night-5.csv/ })).toContainText('1 updated');
  await expectAccessible(page);
});
