import type { ReservedSql } from 'postgres';
import { reserveConnection } from '@/db/connection';
import { RowgateError } from '@/lib/errors';
import { loadLibrary } from '@/lib/scripts/library/load-library';
import { scanBlocks } from '@/lib/staging/scan-blocks';
import { stagingTableNameOf } from '@/lib/staging/staging-table-name';
import { checkMap } from '../check-map';
import type { EngineJob, EngineResult } from '../engine/job';
import type { Host } from './protocol';
import { runOnThread } from './run-on-thread';
import { EngineTransaction, PLAN_FOR_READS } from './transaction';

/** Lends `work` a connection, and rolls back whatever it leaves uncommitted. */
export async function withConnection<T>(work: (sql: ReservedSql) => Promise<T>): Promise<T> {
  const sql = await reserveConnection();
  try {
    return await work(sql);
  } finally {
    // If this fails the connection is gone, and its transaction and locks with it.
    await sql.unsafe('rollback; select pg_advisory_unlock_all()').catch(() => {});
    sql.release();
  }
}

/** Takes the lock that shows a job to be in this process's hands. False if another has it. */
export async function claimJob(sql: ReservedSql, lockSpace: number, id: number): Promise<boolean> {
  const [{ mine }] = await sql`select pg_try_advisory_lock(${lockSpace}::int, ${id}::int) as mine`;
  // Lets the server notice, even in mid-query, that this process has died. Not every platform can.
  if (mine) await sql`set client_connection_check_interval = 1000`.catch(() => {});
  return mine;
}

export async function beginTransform(sql: ReservedSql): Promise<void> {
  await sql.unsafe(`
    begin isolation level read committed;
    set constraints all immediate;
    set local statement_timeout = 0;
    set local idle_in_transaction_session_timeout = 0;
    ${PLAN_FOR_READS}`);
}

/** Checks the maps and runs the engine in the transaction that is open on `sql`. */
export async function transform(
  sql: ReservedSql,
  job: Omit<EngineJob, 'library' | 'stagingTable'>,
  sink: Pick<Host, 'saveHistory' | 'saveLog'>,
  signal: AbortSignal,
): Promise<EngineResult> {
  const problems = job.steps.flatMap(({ definition }) => {
    const prefix = job.steps.length > 1 ? `${definition.name}: ` : '';
    return checkMap(definition, job.catalog, job.set.columns).map(({ message }) => prefix + message);
  });
  if (problems.length) throw new RowgateError('invalid', problems.join(' '));
  const [library, stagingTable] = await Promise.all([loadLibrary(job.catalog), stagingTableNameOf(job.set.id)]);
  const transaction = new EngineTransaction(sql);
  const { query, queryAside, attempt } = transaction;
  const host: Host = {
    ...sink,
    query,
    queryAside,
    attempt,
    copyOut: (text) => transaction.copyOut(text),
    stagedBlocks: scanBlocks,
  };
  try {
    return await runOnThread({ ...job, library, stagingTable }, host, signal);
  } finally {
    await transaction.settled();
  }
}
