import { completeSecrets, findStored } from './connections';
import { sendTask } from './send-task';
import type { ConnectionInput } from './settings';
import type { CheckResult } from './types';

/** "Test connection", for settings that need not be saved. `dataSourceId` lends its saved secrets. */
export async function checkConnection(input: ConnectionInput, dataSourceId?: number): Promise<CheckResult> {
  const secrets = completeSecrets(input, dataSourceId === undefined ? undefined : await findStored(dataSourceId));
  for await (const frame of sendTask({ ...input, secrets }, { action: 'check' })) {
    if (frame.type === 'checked') return { message: frame.message, untrustedHostKey: frame.untrustedHostKey };
  }
  throw new Error('The check ended with no answer.');
}
