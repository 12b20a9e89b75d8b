import { randomUUID } from 'node:crypto';
import { messageOf, RowgateError } from '@/lib/errors';
import { consoleLink } from '@/lib/settings/console-url';
import { getDataSource } from '@/lib/staging/data-sources';
import { sendTo } from './deliver-alerts';
import { completeMailSettings } from './mail-settings';
import { listRecipients } from './owners';
import type { MailSettings } from './schema';
import { sendEmail } from './send-email';
import type { Message } from './types';

async function testMessage(subject: string, path: string): Promise<Message> {
  const message = 'This is a test. Alerts will reach you this way.';
  const url = await consoleLink(path);
  return { id: randomUUID(), kind: 'test', title: 'Test', subject, message, url, raisedAt: new Date() };
}

/** With settings that need not be saved yet. */
export async function sendTestEmail(settings: MailSettings, to: string): Promise<void> {
  await sendEmail(await completeMailSettings(settings), to, await testMessage('Rowgate’s mail settings', '/settings'));
}

export async function sendTestAlert(dataSourceId: number): Promise<void> {
  const [{ name }, recipients] = await Promise.all([getDataSource(dataSourceId), listRecipients([dataSourceId])]);
  const message = await testMessage(name, `/sources/${dataSourceId}`);
  const results = await Promise.allSettled(recipients.map((recipient) => sendTo(recipient, message)));
  const errors = results.flatMap((result) => (result.status === 'rejected' ? messageOf(result.reason) : []));
  if (errors.length) throw new RowgateError('invalid', [...new Set(errors)].join(' '));
}
