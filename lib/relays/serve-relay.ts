import { setTimeout as sleep } from 'node:timers/promises';
import { rawSql } from '@/db/connection';
import type { Task } from '@/lib/connectors/types';
import { RowgateError } from '@/lib/errors';
import { checkBytes } from '@/lib/formats/limits';
import { decryptSecret } from '@/lib/secrets/secret-box';
import { type Greeting, MAX_PART_BYTES, POLL_SECONDS, PROTOCOL } from './protocol';

const LOOK_EVERY_MS = 250;

/** Notes that the relay is up, and waits a while for its next task. Each task is handed out once. */
export async function takeTask(
  relayId: number,
  { protocol, machine, version, wait }: Greeting,
  hungUp: AbortSignal,
): Promise<{ id: string; task: Task } | null> {
  if (protocol !== PROTOCOL) {
    throw new RowgateError(
      'conflict',
      'This relay and the console are too far apart. Install the same version on both.',
    );
  }
  const sql = rawSql();
  const [{ hash }] = await sql`
    update rowgate.relay set last_seen_at = now(), stopped_at = null, machine = ${machine}, version = ${version} where id = ${relayId}
    returning token_hash as hash`;
  const deadline = Date.now() + (wait ? POLL_SECONDS * 1000 : 0);
  while (Date.now() < deadline && !hungUp.aborted) {
    // The token may be replaced while this request waits.
    const [taken] = await sql`
      with next as (
        select task.id, sealed_task from rowgate.relay_task task join rowgate.relay on relay.id = task.relay_id
        where relay.id = ${relayId} and token_hash = ${hash} and sealed_task is not null
          and wanted_at > now() - interval '1 minute'
        order by heard_at limit 1 for update of task skip locked)
      update rowgate.relay_task task set sealed_task = null, heard_at = now() from next where task.id = next.id
      returning task.id, next.sealed_task as sealed`;
    if (taken) return { id: taken.id, task: JSON.parse(decryptSecret(taken.sealed)) };
    await sleep(LOOK_EVERY_MS);
  }
  return null;
}

/** Notes that the relay still works on the task. Throws `not_found` if nobody waits for it any more. */
export async function noteHeartbeat(relayId: number, taskId: string): Promise<void> {
  const { count } = await rawSql()`
    update rowgate.relay_task set heard_at = now() where id = ${taskId} and relay_id = ${relayId}`;
  if (!count) throw new RowgateError('not_found', 'Nobody waits for this task any more.');
}

/** Stores a part once all of it has come. One that is sent twice does no harm. */
export async function receiveRelayPart(
  relayId: number,
  { taskId, sequence, length }: { taskId: string; sequence: number; length: number },
  body: { arrayBuffer(): Promise<ArrayBuffer> },
): Promise<void> {
  checkBytes(length, MAX_PART_BYTES, 'A part of the answer', 'Read fewer or smaller columns.');
  await noteHeartbeat(relayId, taskId);
  const data = Buffer.from(await body.arrayBuffer());
  if (data.length !== length)
    throw new RowgateError('invalid', 'The connection was cut before the whole part arrived.');
  await rawSql()`
    insert into rowgate.relay_part (task_id, sequence, data)
    select id, ${sequence}, ${data} from rowgate.relay_task where id = ${taskId} for key share
    on conflict do nothing`;
}

/** A relay that stops in good order says so, and its loads need not wait to find out. */
export async function noteFarewell(relayId: number): Promise<void> {
  await rawSql()`update rowgate.relay set stopped_at = now() where id = ${relayId}`;
}
