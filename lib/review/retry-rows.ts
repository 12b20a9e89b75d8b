import { and, eq, inArray, isNotNull, ne, notExists, notLike, or, sql } from 'drizzle-orm';
import { z } from 'zod';
import { db, type Transaction } from '@/db/connection';
import { type ReviewRow, retryRows, reviewRows } from '@/db/schema/review';
import { runs } from '@/db/schema/runs';
import type { ImportSet } from '@/db/schema/staging';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { UNFINISHED_STATUSES } from '@/lib/history/run-status';
import { getMap, type SavedMap } from '@/lib/maps/find-map';
import { getImportSet } from '@/lib/staging/import-sets';
import { readRows } from '@/lib/staging/read-rows';
import { type Cell, cellText, importSetNumber } from '@/lib/staging/types';
import { loadCatalog } from '@/lib/targets/catalog';
import type { Catalog } from '@/lib/targets/types';
import { insertRun, lockLoadedSet } from '@/lib/transform/create-run';
import { editsBetween, replaceItem } from './edits';
import { proposeMappings } from './proposals';
import { KEYLESS } from './row-keys';
import { selected, selectionSchema } from './selection';
import { type Edits, takesOneValue } from './types';

export const MOST_RETRIED_ROWS = 100_000;

export const retrySchema = z.object({
  selection: selectionSchema,
  /** Without one, the rows are retried as they stand, with any earlier fix. */
  fix: z
    .union([
      z.object({ value: z.string(), propose: z.boolean().default(false) }),
      /** For one row: the text of each column. */
      z.object({ cells: z.array(z.string()) }),
      /** Takes only the rows that were left out for a later load's sake, and lets them overwrite what it wrote. */
      z.object({ overwrite: z.literal(true) }),
    ])
    .optional(),
});

export type RetryRequest = z.input<typeof retrySchema>;
type Fix = RetryRequest['fix'];
type Chosen = Pick<
  ReviewRow,
  'id' | 'importSetId' | 'mapId' | 'row' | 'state' | 'cause' | 'source' | 'field' | 'value'
> & {
  edits: Edits | null;
  seenAt: string;
  conflictAt: string | null;
};

interface Retry {
  set: ImportSet;
  map: SavedMap;
  rows: (Chosen & { edits: Edits; cells: Cell[] })[];
}

/** Queues a run for each import set and map among the rows, at the map's newest version. Answers their ids. */
export async function retryReviewRows({ selection, fix }: RetryRequest, actor: Actor): Promise<number[]> {
  const chosen = await chooseRows({ selection, fix });
  const catalog = await loadCatalog();
  const byRun = new Map<string, Chosen[]>();
  for (const row of chosen) {
    const key = `${row.importSetId} ${row.mapId}`;
    if (!byRun.get(key)?.push(row)) byRun.set(key, [row]);
  }
  const retries: Retry[] = [];
  for (const rows of byRun.values()) retries.push(await planRetry(rows, fix, catalog));
  return db().transaction(async (tx) => {
    // Sets before rows, as a run takes them.
    for (const { set } of retries) await lockLoadedSet(tx, set.id);
    const ids: number[] = [];
    for (const retry of retries) ids.push(await queueRetry(tx, retry, fix, actor));
    if (fix && 'value' in fix && fix.propose) {
      await proposeMappings(tx, retries[0].map, chosen[0].field, retries.flatMap(replacementsOf), actor);
    }
    return ids;
  });
}

async function chooseRows({ selection, fix }: RetryRequest): Promise<Chosen[]> {
  const { id, importSetId, mapId, row, state, cause, source, field, value, retryId } = reviewRows;
  const underWay = db()
    .select({ id: runs.id })
    .from(runs)
    .where(and(eq(runs.retryId, retryId), inArray(runs.status, UNFINISHED_STATUSES)));
  // A flagged row was written, and without a key a retry would not find its record.
  const makesNoCopy = or(ne(state, 'flagged'), notLike(reviewRows.key, `${KEYLESS}%`));
  const inConflict = fix && 'overwrite' in fix ? isNotNull(reviewRows.conflict) : undefined;
  const rows = await db()
    .select({
      ...{ id, importSetId, mapId, row, state, cause, source, field, value, edits: retryRows.edits },
      // As text, because a Date would drop the microseconds.
      seenAt: sql<string>`${reviewRows.seenAt}::text`,
      conflictAt: sql<string | null>`${reviewRows.conflictAt}::text`,
    })
    .from(reviewRows)
    .leftJoin(retryRows, and(eq(retryRows.runId, retryId), eq(retryRows.row, row)))
    .where(and(selected({ ...selection, dismissed: false }), notExists(underWay), makesNoCopy, inConflict))
    .orderBy(importSetId, row)
    .limit(MOST_RETRIED_ROWS + 1);
  if (!rows.length) {
    throw new RowgateError(
      'conflict',
      'Nothing here can be retried. The rows are being retried, have been dealt with, or were loaded without a key and would be inserted twice.',
    );
  }
  if (rows.length > MOST_RETRIED_ROWS) {
    const most = MOST_RETRIED_ROWS.toLocaleString('en-US');
    throw new RowgateError(
      'limit',
      `A retry takes at most ${most} rows. Have an admin mend the map and run the import set again.`,
    );
  }
  if (fix && 'cells' in fix && !selection.id) throw new RowgateError('invalid', 'Cells are edited one row at a time.');
  if (fix && 'value' in fix && !(selection.group && takesOneValue(rows[0]))) {
    throw new RowgateError('invalid', 'One value cannot fix these rows. Open each row, and correct its cells.');
  }
  return rows;
}

async function planRetry(chosen: Chosen[], fix: Fix, catalog: Catalog): Promise<Retry> {
  const [{ importSetId, mapId, field }] = chosen;
  const [set, map, staged] = await Promise.all([
    getImportSet(importSetId),
    getMap(mapId),
    readRows(
      importSetId,
      chosen.map(({ row }) => row),
    ),
  ]);
  const { columns } = set;
  const isList = catalog[map.definition.target]?.columns.find(({ name }) => name === field)?.type.kind === 'array';
  const editsOf = ({ edits, source, value }: Chosen, cells: Cell[]): Edits => {
    if (!fix || 'overwrite' in fix) return edits ?? {};
    if ('value' in fix) {
      const name = source as string;
      const text = edits?.[name] ?? cellText(cells[columns.findIndex((column) => column.name === name)]);
      return { ...edits, [name]: isList && value ? replaceItem(text, value, fix.value) : fix.value };
    }
    if (fix.cells.length === columns.length) return editsBetween(columns, cells, fix.cells);
    throw new RowgateError(
      'invalid',
      `The row has ${fix.cells.length} values for ${columns.length} columns. Join or remove some.`,
    );
  };
  return {
    set,
    map,
    rows: chosen.map((row, at) => ({ ...row, cells: staged[at].cells, edits: editsOf(row, staged[at].cells) })),
  };
}

/** Each row's staged text beside its fix, since a value mapping goes by what the file says. */
function replacementsOf({ set, rows }: Retry): [from: string, to: string][] {
  const source = rows[0].source as string;
  const index = set.columns.findIndex(({ name }) => name === source);
  return rows.map(({ cells, edits }) => [cellText(cells[index]), edits[source]]);
}

async function queueRetry(tx: Transaction, { set, map, rows }: Retry, fix: Fix, actor: Actor): Promise<number> {
  const step = { mapId: map.id, mapName: map.name, mapVersion: map.version, target: map.definition.target };
  const settings = { dryRun: false, partial: true, origin: 'console', startedBy: actor.name } as const;
  const id = await insertRun(tx, { ...set, rowCount: rows.length }, [step], settings);
  await tx.update(runs).set({ retryId: id }).where(eq(runs.id, id));
  const overwrites = fix !== undefined && 'overwrite' in fix;
  // The edits travel as text, since taking JSON apart in SQL fails on a NUL character.
  const entries = rows.map(({ id, row, edits, seenAt, conflictAt }) => ({
    ...{ id, row, edits: JSON.stringify(edits) },
    until: overwrites ? conflictAt : seenAt,
  }));
  await tx.execute(sql`
    with taken as (
      insert into rowgate.retry_row (run_id, row, review_row_id, edits, overwrites_until)
      select ${id}::int, row, id, edits::json, until
      from json_to_recordset(${JSON.stringify(entries)}::text::json) entry(id bigint, row int, edits text, until timestamptz)
      returning review_row_id)
    update rowgate.review_row set retry_id = ${id}, conflict = null where id in (select review_row_id from taken)`);
  const [{ row, source, edits }] = rows;
  const fixed = fix && 'value' in fix ? { [source as string]: fix.value } : edits;
  const isFix = fix !== undefined && !overwrites;
  const detail = {
    map: map.name,
    ...(rows.length === 1 ? { row } : { rows: rows.length }),
    ...(isFix && {
      fix: Object.entries(fixed)
        .map(([name, text]) => `${name} = ${JSON.stringify(text.slice(0, 200))}`)
        .join(', '),
    }),
  };
  const action = overwrites ? 'Retried rows over a later load' : isFix ? 'Fixed and retried rows' : 'Retried rows';
  await recordAudit(actor, { action, subject: importSetNumber(set.id), link: `/runs/${id}`, detail }, tx);
  return id;
}
