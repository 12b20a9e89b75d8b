import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { lines, useDatabase } from '@/db/testing/database';
import { COMMAND_LINE as actor } from '@/lib/auth/actor';
import { addUser } from '@/lib/auth/testing/people';
import { startSftpServer } from '@/lib/connectors/testing/sftp-server';
import { createRelay } from '@/lib/relays/relays';
import { deleteSchedule } from '@/lib/schedules/schedules';
import { addFeed, lastRunId, people, work } from '@/lib/schedules/testing/feeds';
import { rememberConsoleUrl } from '@/lib/settings/console-url';
import { discardRun } from '@/lib/transform/discard-run';
import { deliverAlerts, RETRY_MINUTES } from './deliver-alerts';
import { listAlerts } from './list-alerts';
import { readMailSettings, saveMailSettings } from './mail-settings';
import { readOwners, saveOwners } from './owners';
import { sendTestAlert, sendTestEmail } from './send-test';
import { syncAlerts } from './sync-alerts';
import { startMailServer, startWebhookReceiver } from './testing/receivers';

useDatabase();
const OWNER = 'owner@example.test';
let sftp: Awaited<ReturnType<typeof startSftpServer>>;
let mail: Awaited<ReturnType<typeof startMailServer>>;
let hook: Awaited<ReturnType<typeof startWebhookReceiver>>;
beforeAll(async () => {
  [sftp, mail, hook] = await Promise.all([startSftpServer(), startMailServer(), startWebhookReceiver()]);
  await saveMailSettings(mail.settings, actor);
  await rememberConsoleUrl('https://rowgate.example.test');
  await addUser('ada', 'admin');
  await addUser('sam', 'support');
});
afterAll(() => Promise.all([sftp.stop(), mail.stop(), hook.stop()]));
beforeEach(async () => {
  await lines('delete from rowgate.staging_table; delete from rowgate.alert');
  for (const list of [mail.received, hook.received, hook.answers]) list.length = 0;
  mail.refused.clear();
});

async function ownedFeed(name, settings = {}, emails = [OWNER]) {
  const feed = await addFeed(sftp, name, settings);
  await saveOwners({ dataSourceId: feed.id, emails, webhook: hook.webhook }, actor);
  return feed;
}

/** As two workers would. Answers the kinds of the open alerts. */
async function tick() {
  await Promise.all([syncAlerts(), syncAlerts()]);
  await Promise.all([deliverAlerts(), deliverAlerts()]);
  return (await listAlerts()).map(({ kind }) => kind).sort();
}

const skipWaits = () =>
  lines('update rowgate.alert_delivery set next_attempt_at = now() where next_attempt_at is not null');
const subjects = () => mail.received.map(({ subject }) => subject);

test('a missing file is told of once however many nights it lasts, with a link, and ends with the next file', async () => {
  const feed = await ownedFeed('absent');
  await feed.fire();
  expect(await tick()).toEqual(['file_missing']);
  const url = `https://rowgate.example.test${(await listAlerts())[0].link}`;
  expect(url).toContain(`/schedules/${feed.id}?row=`);
  await feed.fire();
  await feed.change({ waitMinutes: 60 });
  await feed.fire();
  expect(await tick()).toEqual(['file_missing']);
  expect(mail.received).toEqual([{ to: OWNER, subject: 'File missing: absent', body: expect.stringContaining(url) }]);
  expect(hook.received).toMatchObject([
    { isSigned: true, type: 'alert.file_missing', data: { subject: 'absent', url } },
  ]);

  feed.put('1.csv', people(1));
  await lines("update rowgate.firing set look_again_at = now() where status = 'late'");
  await work();
  expect(await tick()).toEqual([]);
  await feed.fire();
  expect(await tick()).toEqual(['file_late']);
});

test('a cause that comes back within the hour is shown at once, and sent later', async () => {
  const feed = await ownedFeed('flapping');
  await feed.fire();
  await tick();
  feed.put('1.csv', people(1));
  await feed.fire();
  await tick();
  await feed.fire();
  expect([await tick(), mail.received.length]).toEqual([['file_missing'], 1]);
  await skipWaits();
  expect([await tick(), mail.received.length]).toEqual([['file_missing'], 2]);
});

test('failed loads and runs, held runs, waiting nights and rows to review each link to their cause', async () => {
  const feed = await ownedFeed('troubled');
  const night = async (file, text) => {
    feed.put(file, text);
    await feed.fire();
    await tick();
    return (await listAlerts()).map(({ kind, link }) => `${kind} ${link.replace(/\d+/, 'N')}`).sort();
  };
  expect(await night('1.csv', 'id,name\n1,"Ad')).toEqual(['load_failed /import-sets/N']);
  expect(await night('2.csv', 'id,label\n1,Ada')).toEqual(['run_failed /runs/N']);
  expect(await night('2.csv', people(30))).toEqual([]);
  expect(await night('3.csv', people(3))).toEqual(['run_held /runs/N']);
  expect(await night('4.csv', `${people(30)}x,Bad\n`)).toEqual(['feed_waiting /runs/N', 'run_held /runs/N']);
  await discardRun(await lastRunId(), actor);
  await work();
  expect(await tick()).toEqual(['rows_to_review']);
  expect(subjects()).toHaveLength(5);
});

test('a relay that is down makes one alert for all its feeds, and the admins stand in for missing owners', async () => {
  const [feed] = [await ownedFeed('near'), await addFeed(sftp, 'far')];
  const { id } = await createRelay('Plant', actor);
  await lines(`update rowgate.connection set relay_id = ${id}`);
  expect([await tick(), subjects()]).toEqual([['relay_down'], []]);
  await skipWaits();
  await tick();
  expect(mail.received.map(({ to }) => to).sort()).toEqual(['ada@example.test', OWNER]);
  expect(await listAlerts({ dataSourceId: feed.id })).toMatchObject([{ subject: 'Plant', link: '/relays' }]);
  await lines("update rowgate.relay set last_seen_at = now() + interval '1 hour'");
  expect(await tick()).toEqual([]);
});

test('each recipient is tried again on its own, under the same id, and in the end given up', async () => {
  const feed = await ownedFeed('retried', {}, [OWNER, 'full@example.test']);
  mail.refused.add('full@example.test');
  hook.answers.push(500, 307);
  await feed.fire();
  await tick();
  await tick();
  expect(hook.received).toHaveLength(1);
  for (const _ of [...RETRY_MINUTES, 'one too many']) await skipWaits().then(tick);
  expect(mail.received.map(({ to }) => to)).toEqual([OWNER]);
  expect(hook.received.map(({ id }) => id)).toEqual(Array(3).fill(hook.received[0].id));
  expect((await listAlerts())[0].deliveries).toMatchObject([
    { attempts: 3, error: null },
    {
      attempts: RETRY_MINUTES.length + 1,
      nextAttemptAt: null,
      sentAt: null,
      error: expect.stringContaining('Mailbox full'),
    },
    { attempts: 1, error: null },
  ]);
});

test('what is resolved before it could be sent is not sent', async () => {
  const feed = await ownedFeed('brief');
  mail.refused.add(OWNER);
  await feed.fire();
  await tick();
  mail.refused.clear();
  await deleteSchedule(feed.id, actor);
  await tick();
  await skipWaits();
  expect([await tick(), subjects()]).toEqual([[], []]);
});

test('test messages report what went wrong, and secrets stay hidden', async () => {
  const feed = await ownedFeed('tested');
  await sendTestAlert(feed.id);
  await sendTestEmail({ ...mail.settings, password: '' }, OWNER);
  expect([mail.received.length, hook.received]).toMatchObject([2, [{ isSigned: true, type: 'alert.test' }]]);
  await expect(sendTestEmail({ ...mail.settings, password: 'other' }, OWNER)).rejects.toThrow('Wrong password');
  await expect(sendTestEmail({ ...mail.settings, security: 'starttls' }, OWNER)).rejects.toThrow('STARTTLS');
  await expect(sendTestEmail({ ...mail.settings, user: 'other', password: '' }, OWNER)).rejects.toThrow(
    'Enter the password',
  );

  const stored = await lines(`select t::text from rowgate.setting t union all select t::text from rowgate.feed_owner t
    union all select t::text from rowgate.audit_entry t`);
  const visible = JSON.stringify([stored, await readOwners(feed.id), await readMailSettings()]);
  for (const secret of [mail.settings.password, hook.webhook.secret, 'private-path'])
    expect(visible).not.toContain(secret);
});
