import { setTimeout as sleep } from 'node:timers/promises';
import { rawSql } from '@/db/connection';
import type { Frame, Task } from '@/lib/connectors/types';
import { RowgateError } from '@/lib/errors';
import { encryptSecret } from '@/lib/secrets/secret-box';
import { DOWN_SECONDS, unpackPart } from './protocol';
import { getRelay } from './relays';

const WAIT_MS = 100;

/** Hands a task to a relay, and gives its answer as `runTask` would. An answer that stops before its end throws. */
export async function* runOnRelay(relayId: number, task: Task): AsyncGenerator<Frame> {
  const sql = rawSql();
  const { name, isUp, lastSeenAt } = await getRelay(relayId);
  const down = (what: string) =>
    new RowgateError('conflict', `The relay "${name}" is down: it ${what}. Check that rowgate relay is running.`);
  if (!isUp) throw down(lastSeenAt ? `was last heard from on ${lastSeenAt.toUTCString()}` : 'has not connected yet');

  const [{ id }] = await sql`
    insert into rowgate.relay_task (relay_id, sealed_task)
    values (${relayId}, ${encryptSecret(JSON.stringify(task))}) returning id`;
  try {
    for (let sequence = 0; ; ) {
      const [state] = await sql`
        with part as (delete from rowgate.relay_part where task_id = ${id} and sequence = ${sequence} returning data)
        update rowgate.relay_task set wanted_at = now() where id = ${id}
        returning (select data from part), heard_at < now() - make_interval(secs => ${DOWN_SECONDS}) as silent`;
      if (!state?.data) {
        if (!state || state.silent) throw down('stopped answering before it had finished');
        await sleep(WAIT_MS);
        continue;
      }
      sequence++;
      for (const frame of await unpackPart(state.data)) {
        if (frame.type === 'done') return;
        if (frame.type === 'failed') throw new RowgateError('invalid', `Through the relay "${name}": ${frame.message}`);
        yield frame;
      }
    }
  } finally {
    // This also tells the relay to stop.
    await sql`delete from rowgate.relay_task where id = ${id}`;
  }
}

/** Removes what senders that crashed have left behind. */
export async function removeAbandonedRelayTasks(): Promise<void> {
  await rawSql()`delete from rowgate.relay_task where wanted_at < now() - interval '1 hour'`;
}
