import { createCipheriv, createDecipheriv, hkdfSync, randomBytes, randomUUID } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dataFolder } from '@/lib/cluster/data-folder';
import { RowgateError } from '@/lib/errors';
import { readIfPresent } from '@/lib/read-if-present';

const CIPHER = 'aes-256-gcm';
const SHORTEST_KEY = 32;
const TAG = { authTagLength: 16 };

const keyPath = () => join(/* turbopackIgnore: true */ dataFolder(), 'secret.key');

/** Kept out of the database, so that a dump or a replica holds no usable secret. */
function readKey(): Buffer | undefined {
  const text = (process.env.ROWGATE_SECRET_KEY || readIfPresent(keyPath()))?.trim();
  if (text === undefined) return undefined;
  if (text.length < SHORTEST_KEY) {
    throw new RowgateError('invalid', `ROWGATE_SECRET_KEY must have ${SHORTEST_KEY} random characters or more.`);
  }
  return Buffer.from(hkdfSync('sha256', text, '', 'rowgate secrets', 32));
}

function createKey(): Buffer {
  const path = keyPath();
  const draft = `${path}.${randomUUID()}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, `${randomBytes(32).toString('base64url')}\n`, { mode: 0o600, flush: true });
  try {
    // A link appears whole and replaces nothing, so processes that start together agree on one key.
    linkSync(draft, path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    rmSync(draft);
  }
  return readKey() as Buffer;
}

export function encryptSecret(text: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, readKey() ?? createKey(), nonce, TAG);
  const data = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
  return ['v1', ...[nonce, cipher.getAuthTag(), data].map((part) => part.toString('base64url'))].join('.');
}

export function decryptSecret(sealed: string): string {
  const key = readKey();
  const [, nonce, tag, data] = sealed.split('.').map((part) => Buffer.from(part, 'base64url'));
  try {
    const decipher = createDecipheriv(CIPHER, key as Buffer, nonce, TAG).setAuthTag(tag);
    return Buffer.concat([decipher.update(data), decipher.final()]).toString();
  } catch {
    throw new RowgateError(
      'invalid',
      'A saved secret was encrypted with a key that this machine lacks. Give the console and every worker the same ROWGATE_SECRET_KEY (the text of secret.key in the console’s data folder), or enter the secret again.',
    );
  }
}
