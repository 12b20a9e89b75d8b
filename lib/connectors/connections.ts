import { eq } from 'drizzle-orm';
import { type Database, db, type Transaction } from '@/db/connection';
import { connections } from '@/db/schema/connectors';
import { RowgateError } from '@/lib/errors';
import { decryptSecret } from '@/lib/secrets/secret-box';
import { recipientOf, secretNamesOf } from './describe-settings';
import type { ConnectionInput, SecretName, Secrets } from './settings';

type Stored = typeof connections.$inferSelect;

/** Safe to hand to a page: it only names its secrets. */
export type Connection = Omit<Stored, 'secrets'> & { savedSecrets: SecretName[] };

export async function findStored(id: number, tx: Database | Transaction = db()): Promise<Stored | undefined> {
  const [stored] = await tx.select().from(connections).where(eq(connections.dataSourceId, id));
  return stored;
}

export async function findConnection(dataSourceId: number): Promise<Connection | undefined> {
  const stored = await findStored(dataSourceId);
  if (!stored) return undefined;
  const { secrets, ...shown } = stored;
  return { ...shown, savedSecrets: Object.keys(secrets) as SecretName[] };
}

export async function getStored(dataSourceId: number): Promise<Stored> {
  const stored = await findStored(dataSourceId);
  if (!stored) throw new RowgateError('not_found', 'This data source has no connection. Add one on its page.');
  return stored;
}

/** With its secrets in the clear, for a connector alone. */
export async function openConnection(dataSourceId: number): Promise<ConnectionInput & { generation: number }> {
  const stored = await getStored(dataSourceId);
  return { ...stored, secrets: completeSecrets({ ...stored, secrets: {} }, stored) };
}

/** The secrets that were entered, and the saved ones in place of the rest, as long as they go where they went. */
export function completeSecrets(input: ConnectionInput, stored: Stored | undefined): Secrets {
  const secrets: Secrets = {};
  const hasMoved = stored && recipientOf(stored) !== recipientOf(input);
  for (const name of secretNamesOf(input.settings)) {
    // A passphrase belongs to its key.
    const sealed = name === 'passphrase' && input.secrets.privateKey ? undefined : stored?.secrets[name];
    if (input.secrets[name]) secrets[name] = input.secrets[name];
    else if (sealed && hasMoved) {
      throw new RowgateError(
        'invalid',
        'Enter the password, key or token again. A saved one is never sent to another server, through another relay or with other encryption.',
      );
    } else if (sealed) secrets[name] = decryptSecret(sealed);
  }
  return secrets;
}
