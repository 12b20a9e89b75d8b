import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { decryptSecret, encryptSecret } from '@/lib/secrets/secret-box';
import { readSection, saveSection } from '@/lib/settings/sections';
import type { MailSettings } from './schema';

/** Safe to hand to a page. */
export type ShownMailSettings = Omit<MailSettings, 'password'>;

const readSealed = () => readSection<MailSettings>('mail');

export async function readMailSettings(): Promise<ShownMailSettings | undefined> {
  const saved = await readSealed();
  if (!saved) return undefined;
  const { password: _, ...shown } = saved;
  return shown;
}

export async function openMailSettings(): Promise<MailSettings> {
  const saved = await readSealed();
  if (!saved) throw new RowgateError('invalid', 'No mail server is set up. An admin can add one under Settings.');
  return { ...saved, password: decryptSecret(saved.password) };
}

/** Fills in the saved password, as long as it goes where it went. */
export async function completeMailSettings(given: MailSettings): Promise<MailSettings> {
  if (!given.user) return { ...given, password: '' };
  if (given.password) return given;
  const saved = await readSealed();
  if (saved && (['host', 'port', 'security', 'user'] as const).every((key) => saved[key] === given[key]))
    return { ...given, password: decryptSecret(saved.password) };
  throw new RowgateError(
    'invalid',
    'Enter the password. A saved one is never sent to another server or as another user.',
  );
}

/** Null turns email off. */
export async function saveMailSettings(given: MailSettings | null, actor: Actor): Promise<void> {
  const sealed = given && { ...given, password: encryptSecret((await completeMailSettings(given)).password) };
  await saveSection('mail', sealed, actor, given ? `Mail goes through ${given.host}` : 'Mail is off');
}
