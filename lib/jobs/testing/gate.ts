import { connect, rawSql } from '@/db/connection';

/** Makes each insert into `table` wait until the gate is opened, so that a run can be caught half done. */
export async function closeGate(table) {
  await rawSql().unsafe(`
    create or replace function wait_at_gate() returns trigger language plpgsql set lock_timeout = 0 as
      $$ begin perform pg_advisory_xact_lock_shared(tg_relid::bigint); return null; end $$;
    create or replace trigger gate after insert on ${table} execute function wait_at_gate()`);
  const session = connect(1);
  await session`select pg_advisory_lock(${table}::regclass::bigint)`;
  return {
    /** The server processes that are waiting there. */
    async waiting() {
      const locks =
        await session`select pid from pg_locks where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))`;
      return locks.map((lock) => lock.pid);
    },
    open: () => session.end(),
  };
}
