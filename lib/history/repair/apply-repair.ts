import type { ReservedSql } from 'postgres';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { findRegisteredTable } from '@/lib/targets/find-table';
import { waitForTables } from '@/lib/transform/lock-tables';
import { beginTransform, withConnection } from '@/lib/transform/thread/host';
import { saveAbsences } from '../absences';
import { loadRunContext, type RunContext } from '../run-context';
import { emptyCounts } from '../types';
import { loadRepair, type Repair } from './load-repair';
import { moveReferences } from './move-references';
import { batchesOf, type PlannedPair, planBatch } from './plan-batch';
import { listReferringFields } from './referring-fields';
import { type DuplicatePair, noteLeftover, type RepairRequest, type RepairResult } from './types';
import { isLockFailure, UpdateWriter } from './write-updates';

/** A person is waiting for the answer. */
const LONGEST_WAIT_SECONDS = 30;

/**
 * Merges duplicates into their originals in one transaction, recorded as a run that can be undone. Answers its id.
 * `expectedPairs` is how many the person saw in the preview.
 */
export async function applyRepair(request: RepairRequest, expectedPairs: number, actor: Actor): Promise<number> {
  const context = await loadRunContext(request.runId);
  const { runId, repaired } = await withConnection(async (sql) => {
    await beginTransform(sql);
    await lockTables(sql, context, request);
    const repair = await loadRepair(sql, context, request);
    if (repair.pairs.length !== expectedPairs || !expectedPairs) {
      throw new RowgateError(
        'conflict',
        'The duplicates to repair are no longer those of the preview, so nothing was changed. Reload it.',
      );
    }
    const done = await repairAll(sql, repair, request, actor);
    await sql`commit`;
    return done;
  }).catch((error) => {
    if (!isLockFailure(error)) throw error;
    throw new RowgateError(
      'conflict',
      'A run or another program is using these records. Nothing was changed. Try again later.',
    );
  });
  const detail = { duplicates: repaired };
  await recordAudit(actor, {
    action: 'Repaired duplicates',
    subject: `Run ${request.runId}`,
    link: `/runs/${runId}`,
    detail,
  });
  return runId;
}

async function lockTables(sql: ReservedSql, { run, catalog }: RunContext, request: RepairRequest): Promise<void> {
  const step = run.steps.at(request.step);
  if (!step) throw new RowgateError('not_found', `Run ${run.id} has no such map.`);
  const table = findRegisteredTable(catalog, step.target);
  const referring = (await listReferringFields(sql, table, catalog)).filter(
    ({ id, fixedBecause }) => !fixedBecause && !request.keepReferences.includes(id),
  );
  await waitForTables(sql, [table, ...referring.map((field) => catalog[field.table])], LONGEST_WAIT_SECONDS);
}

async function repairAll(
  sql: ReservedSql,
  repair: Repair,
  request: RepairRequest,
  actor: Actor,
): Promise<{ runId: number; repaired: number }> {
  const [{ id: runId }] = await sql`
    insert into rowgate.run (row_count, dry_run, partial, origin, status, counts, started_by, started_at)
    values (0, false, true, 'repair', 'committed', '{}', ${actor.name}, now()) returning id`;
  const writer = new UpdateWriter(sql, runId);
  const result: RepairResult = { repaired: 0, moved: [], leftPairs: [], leftReferences: [] };
  const repaired = await mergePairs(sql, repair, writer, (reason) => noteLeftover(result.leftPairs, reason));
  if (!repaired.length) throw new RowgateError('conflict', `Nothing was changed. ${result.leftPairs[0].reason}`);
  result.repaired = repaired.length;
  for (const field of repair.referring) {
    if (field.fixedBecause || request.keepReferences.includes(field.id)) continue;
    const onLeft = (reason: string) => noteLeftover(result.leftReferences, `${field.id}: ${reason}`);
    const count = await moveReferences(sql, repair, field, repaired, writer, onLeft);
    if (count) result.moved.push({ field: field.id, count });
  }
  const back = repaired.map(({ originalId }) => originalId).filter((id) => repair.absences.has(id));
  if (repair.feed) await saveAbsences(sql, repair.feed, runId, [], back);

  const counts = JSON.stringify({ ...emptyCounts(), updated: writer.changeCount });
  await sql`
    with step as (
      insert into rowgate.run_step (run_id, step, map_name, map_version, target, counts)
      values (${runId}, 0, ${`Repair of run ${request.runId}`}, 0, ${repair.table.name}, ${counts}::text::jsonb)
    ), repair as (
      insert into rowgate.repair (run_id, of_run_id, step, result)
      values (${runId}, ${request.runId}, ${request.step}, ${JSON.stringify(result)}::text::json)
    ), findings as (
      update rowgate.finding set repair_run_id = ${runId} where run_id = ${request.runId} and step = ${request.step}
        and "row" in (select unnest(${repaired.map(({ row }) => row)}::int[]))
    )
    update rowgate.run set counts = ${counts}::text::jsonb, finished_at = clock_timestamp() where id = ${runId}`;
  return { runId, repaired: repaired.length };
}

async function mergePairs(
  sql: ReservedSql,
  repair: Repair,
  writer: UpdateWriter,
  onLeft: (reason: string) => void,
): Promise<DuplicatePair[]> {
  const repaired: DuplicatePair[] = [];
  // A duplicate gives up its unique values before its original takes them.
  const stagesOf = (plans: PlannedPair[]) => [plans.map((plan) => plan.duplicate), plans.map((plan) => plan.original)];
  for (const batch of batchesOf(repair.pairs)) {
    const ready: PlannedPair[] = [];
    for (const plan of await planBatch(sql, repair, batch, true)) {
      if ('obstacle' in plan) onLeft(plan.obstacle);
      else ready.push(plan);
    }
    const written = await writer.write(repair.table, ready, stagesOf, onLeft);
    for (const { original: _, duplicate: __, ...pair } of written) repaired.push(pair);
  }
  return repaired;
}
