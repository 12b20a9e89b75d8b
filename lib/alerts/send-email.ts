import { createTransport } from 'nodemailer';
import { messageOf, RowgateError } from '@/lib/errors';
import type { MailSettings } from './schema';
import type { Message } from './types';

const TIMEOUT_MS = 15_000;

export async function sendEmail(
  settings: MailSettings,
  to: string,
  { title, subject, message, url }: Message,
): Promise<void> {
  const { host, port, security, user, password, from } = settings;
  const transport = createTransport({
    host,
    port,
    secure: security === 'tls',
    requireTLS: security === 'starttls',
    ignoreTLS: security === 'none',
    auth: user ? { user, pass: password } : undefined,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });
  try {
    await transport.sendMail({
      from: { name: 'Rowgate', address: from },
      to,
      subject: `${title}: ${subject}`,
      text: `${message}\n\n${url}\n`,
      // Stops out-of-office replies.
      headers: { 'Auto-Submitted': 'auto-generated' },
    });
  } catch (error) {
    throw new RowgateError('invalid', `${host} did not take the email: ${messageOf(error)}`);
  } finally {
    transport.close();
  }
}
