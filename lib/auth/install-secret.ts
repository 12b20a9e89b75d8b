import { randomBytes } from 'node:crypto';
import { db } from '@/db/connection';
import { installSecrets } from '@/db/schema/auth';

/** A random value made at first use. Processes that ask at once all get the same one. */
export async function installSecret(name: string): Promise<string> {
  const [{ value }] = await db()
    .insert(installSecrets)
    .values({ name, value: randomBytes(32).toString('base64url') })
    .onConflictDoUpdate({ target: installSecrets.name, set: { name } })
    .returning();
  return value;
}
