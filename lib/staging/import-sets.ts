import { and, eq } from 'drizzle-orm';
import { type Database, db, type Transaction } from '@/db/connection';
import { schedules } from '@/db/schema/schedules';
import { type DataSource, type ImportSet, importSets } from '@/db/schema/staging';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import type { ReadOptions } from '@/lib/formats/read-options';
import { importSetNumber } from './types';

export interface NewImportSet {
  source: DataSource;
  actor: Actor;
  fileName?: string;
  uploadId?: string;
  /** Laid over the data source's own. */
  options?: ReadOptions;
  test?: boolean;
  isDelta?: boolean;
}

export async function findImportSet(id: number): Promise<ImportSet | undefined> {
  const [set] = await db().select().from(importSets).where(eq(importSets.id, id));
  return set;
}

export async function getImportSet(id: number): Promise<ImportSet> {
  const set = await findImportSet(id);
  if (!set) throw new RowgateError('not_found', `The import set ${importSetNumber(id)} no longer exists.`);
  return set;
}

/** An empty set in the state `loading`, for `stageRows` to fill. */
export async function createImportSet(
  { source, actor, fileName, uploadId, options, test, isDelta }: NewImportSet,
  tx: Database | Transaction = db(),
): Promise<ImportSet> {
  const given = Object.entries(options ?? {}).filter(([, value]) => value !== undefined);
  // However a delta feed's file arrives, running it as a full feed would mark everyone else as missing.
  const isDeltaFeed = (await tx.$count(schedules, and(eq(schedules.id, source.id), eq(schedules.feed, 'delta')))) > 0;
  const [set] = await tx
    .insert(importSets)
    .values({
      stagingTableId: source.stagingTableId,
      dataSourceId: source.id,
      fileName,
      uploadId,
      readOptions: { ...source.readOptions, ...Object.fromEntries(given) },
      isTest: test,
      isDelta: isDelta || isDeltaFeed,
      createdBy: actor.name,
    })
    .returning();
  await recordAudit(
    actor,
    {
      action: 'Started load',
      subject: importSetNumber(set.id),
      link: `/import-sets/${set.id}`,
      detail: { source: source.name, file: fileName },
    },
    tx,
  );
  return set;
}
