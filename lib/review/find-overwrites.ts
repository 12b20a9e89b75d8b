import type { ISql } from 'postgres';
import { type ChangeBlock, decodeChanges } from '@/lib/history/change-codec';
import { type Display, fieldDiffs, type ShownValue } from '@/lib/history/field-diffs';
import { loadDisplay } from '@/lib/history/load-display';
import type { Change } from '@/lib/history/types';
import { loadCatalog } from '@/lib/targets/catalog';
import { quoted } from '@/lib/transform/engine/cell-reader';

type LaterBlock = ChangeBlock & { runId: number; importSetId: number | null; finishedAt: string };

/** For each change, the fields that a later load has written, with the last run that did. */
type Overwrites = Map<Change, Map<string, number>>;

/**
 * Finds the rows whose changes fall on fields that a load has written since `until`, or that a later row of the
 * same file wrote. Answers what to tell the analyst, by row. Moments are PostgreSQL's text in UTC, which sorts.
 */
export async function findOverwrites(
  sql: ISql,
  importSetId: number,
  rows: { row: number; until: string }[],
  changes: Change[],
): Promise<Map<number, string>> {
  const untilOf = new Map(rows.map(({ row, until }) => [row, until]));
  const byRecord = new Map<string, Change[]>();
  for (const change of changes.filter(({ row }) => untilOf.has(row))) {
    const key = `${change.target}\0${change.recordId}`;
    if (!byRecord.get(key)?.push(change)) byRecord.set(key, [change]);
  }
  if (!byRecord.size) return new Map();
  const overwrites: Overwrites = new Map();
  const blocks = sql<LaterBlock[]>`
    select run.id as "runId", run.import_set_id as "importSetId", finished_at::text as "finishedAt", step, target, kind,
      cause, columns, rows, ordinals, record_ids as "recordIds", after
    from rowgate.run join rowgate.change_block on run_id = run.id
    where status = 'committed' and finished_at > ${rows.map(({ until }) => until).sort()[0]}::text::timestamptz
      and target = any(${[...new Set(changes.map(({ target }) => target))]}::text[])
    order by finished_at, sequence`;
  for await (const page of blocks.cursor(4)) {
    for (const block of page) {
      for (const later of decodeChanges(block, (_, id) => byRecord.has(`${block.target}\0${id}`))) {
        for (const change of byRecord.get(`${block.target}\0${later.recordId}`) ?? []) {
          const isOlderRow = block.importSetId === importSetId && later.row <= change.row;
          if (isOlderRow || block.finishedAt <= (untilOf.get(change.row) as string)) continue;
          for (const field of sharedFields(change, later)) {
            overwrites.set(change, (overwrites.get(change) ?? new Map()).set(field, block.runId));
          }
        }
      }
    }
  }
  const unknown = await findUnknown(sql, [...byRecord.values()].flat(), untilOf);
  if (!overwrites.size) return unknown;
  const display = await loadDisplay(await loadCatalog(sql), [...overwrites.keys()]);
  return new Map([...unknown, ...describe(overwrites, display)]);
}

/** A later load whose history has been cleaned up may have written any field of its table. */
async function findUnknown(sql: ISql, changes: Change[], untilOf: Map<number, string>): Promise<Map<number, string>> {
  const forgotten = await sql<{ id: number; target: string; finishedAt: string }[]>`
    select distinct on (target) id, target, finished_at::text as "finishedAt"
    from rowgate.run join rowgate.run_step on run_id = run.id
    where status = 'committed' and history_deleted_at is not null order by target, finished_at desc`;
  const texts = new Map<number, string>();
  for (const { row, target } of changes) {
    const run = forgotten.find((each) => each.target === target && each.finishedAt > (untilOf.get(row) as string));
    if (run) texts.set(row, `Run ${run.id} has since loaded ${target}, and what it wrote is no longer on record.`);
  }
  return texts;
}

/** An insert lists every field, but has not written those that it left empty. */
function sharedFields(change: Change, { kind, after }: Change): string[] {
  return Object.keys(change.before ?? {}).filter(
    (field) => after?.[field] !== undefined && (kind !== 'insert' || after[field] !== null),
  );
}

function describe(overwrites: Overwrites, display: Display): Map<number, string> {
  const shown = (value?: ShownValue) => (value ? quoted(value.text) : 'empty');
  const texts = new Map<number, string>();
  for (const [change, runIds] of overwrites) {
    for (const { field, before, after } of fieldDiffs(change, display).filter(({ field }) => runIds.has(field))) {
      const sentence = `Run ${runIds.get(field)} has since written ${field}, now ${shown(before)}; this row would make it ${shown(after)}.`;
      texts.set(change.row, `${texts.get(change.row) ?? ''} ${sentence}`.trim());
    }
  }
  return texts;
}
