import { rawSql } from '@/db/connection';
import type { RemoteFile, Watermark } from '../types';

/** Older files that were archived are left to the check at the commit. */
const ARCHIVED_FILES_RECALLED = 1000;

interface Reader {
  dataSourceId: number;
  generation: number;
}

/** That of the newest load that committed, so approving an older one never moves it back. */
export async function readWatermark({ dataSourceId, generation }: Reader): Promise<Watermark | undefined> {
  const [load] = await rawSql()`
    select watermark from rowgate.source_load
    where data_source_id = ${dataSourceId} and generation = ${generation}
      and committed_at is not null and watermark is not null
    order by id desc limit 1`;
  return load?.watermark;
}

/** The files that were imported or set aside. */
export async function listFilesToPassOver({ dataSourceId, generation }: Reader): Promise<RemoteFile[]> {
  const sql = rawSql();
  const files = sql`
    select file from rowgate.source_load
    where data_source_id = ${dataSourceId} and generation = ${generation} and file is not null`;
  const loads = await sql`
    (${files} and archive = 'done' order by id desc limit ${ARCHIVED_FILES_RECALLED})
    union
    ${files} and archive is distinct from 'done' and (committed_at is not null or set_aside)`;
  return loads.map(({ file }) => file);
}
