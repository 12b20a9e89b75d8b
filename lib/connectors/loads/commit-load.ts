import type { ISql } from 'postgres';
import type { Run } from '@/db/schema/runs';
import type { ImportSet } from '@/db/schema/staging';
import { RowgateError } from '@/lib/errors';
import { JOBS_CHANNEL } from '@/lib/jobs/enqueue';

/**
 * In the transaction of a run that is about to commit: marks the set's file as imported, moves the watermark,
 * and makes the file due for its archive. A test load and a retry of a few rows do none of this.
 */
export async function commitLoad(sql: ISql, run: Run, set: ImportSet): Promise<void> {
  if (set.isTest || run.retryId !== null) return;
  const [load] = await sql`
    update rowgate.source_load load
    set committed_at = clock_timestamp(),
      archive = case when file is not null and load.generation = connection.generation
        and connection.settings ->> 'archiveFolder' <> '' then 'due' end
    from rowgate.connection
    where connection.data_source_id = load.data_source_id and committed_at is null
      and (import_set_id = ${set.id} or upload_id = ${set.uploadId})
    returning archive, exists (
      select from rowgate.source_load other
      where other.data_source_id = load.data_source_id and other.generation = load.generation
        and other.file = load.file and other.committed_at is not null and other.id <> load.id) as repeats`;
  if (load?.repeats) {
    throw new RowgateError(
      'conflict',
      `${set.fileName} has already been imported through another import set, so nothing was applied. To import it once more, run that set again.`,
    );
  }
  if (load?.archive) await sql`select pg_notify(${JOBS_CHANNEL}, 'archive')`;
}

/** Sets aside the file of a run that is held. That outlasts the import set, so a discarded file never comes back. */
export async function holdLoad(sql: ISql, set: ImportSet): Promise<void> {
  if (set.isTest || !set.uploadId) return;
  await sql`update rowgate.source_load set set_aside = true where upload_id = ${set.uploadId} and file is not null`;
}
