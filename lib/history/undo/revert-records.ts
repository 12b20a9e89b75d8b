import { isPostgresError } from '@/db/postgres-error';
import { RowgateError } from '@/lib/errors';
import { indexLinks } from './link-indexes';
import type { Link } from './links';
import { leaveAlone, type Plan, type TablePlan } from './plan';
import { leaveLinkedRecords } from './references';
import { type Range, recordsInRangeSql, revertSql } from './revert-statement';
import { withStamps } from './stamps';

/** Bad data, integrity, a record that a trigger wrote first, and a trigger's own exception. */
const ABOUT_A_RECORD = /^(22|23|27|P0)/;

/** Why the database would not revert a record, by table and record id. */
type Refusals = Map<TablePlan, Map<string, string>>;

/**
 * Reverts the planned records, or only tries to. One that the database refuses becomes a conflict, which may make
 * others, so the work is then taken back and begun again without them.
 */
export async function revertRecords(plan: Plan, links: Link[], keep: boolean): Promise<void> {
  const { sql } = plan;
  for (;;) {
    await leaveLinkedRecords(plan, links);
    if (!plan.tables.length) return;
    const refusals: Refusals = new Map();
    await sql.unsafe('savepoint pass');
    const dropIndexes = await indexLinks(plan, links);
    await withStamps(plan, async () => {
      // PostgreSQL keeps one plan for a foreign key's checks. It must be a probe, whatever the statistics say.
      await sql.unsafe('set local enable_seqscan = off; set local plan_cache_mode = force_generic_plan; discard plans');
      await revertRange(plan, [0, plan.ordinalCount], refusals);
      await sql.unsafe(
        'set local enable_seqscan to default; set local plan_cache_mode = force_custom_plan; discard plans',
      );
    });
    if (keep && !refusals.size) return dropIndexes();
    await sql.unsafe('rollback to pass; release pass');
    if (!refusals.size) return;
    for (const [part, messages] of refusals) {
      const query = 'select * from unnest($1::text[], $2::text[]) refused(record_id, message)';
      await leaveAlone(plan, part, 'refused', query, [[...messages.keys()], [...messages.values()]]);
    }
  }
}

/**
 * A range that is refused is halved, and its later half goes first. That retraces the run's own steps, which
 * untangles unique values that it swapped, and ends at the single changes that cannot be reverted.
 */
async function revertRange(plan: Plan, [from, to]: Range, refusals: Refusals): Promise<void> {
  const refusal = await attempt(plan, revertSql(plan, [from, to]));
  if (refusal === null) return;
  if (to - from > 1) {
    const middle = Math.floor((from + to) / 2);
    await revertRange(plan, [middle, to], refusals);
    return revertRange(plan, [from, middle], refusals);
  }
  for (const part of plan.tables) {
    const [record] = await plan.sql.unsafe(recordsInRangeSql(plan, part, [from, to]));
    if (!record) continue;
    const messages = refusals.get(part) ?? new Map<string, string>();
    if (!messages.has(record.record_id)) refusals.set(part, messages.set(record.record_id, refusal));
    return;
  }
  // No record was written, so a trigger refuses the statement as such.
  throw new RowgateError('conflict', refusal);
}

async function attempt({ sql }: Plan, statement: string): Promise<string | null> {
  await sql.unsafe('savepoint attempt');
  const refusal = await sql.unsafe(statement).then(
    ([{ whole }]) => (whole ? null : 'A trigger on its table kept it from being reverted.'),
    (error) => {
      if (!isPostgresError(error) || !ABOUT_A_RECORD.test(error.code)) throw error;
      // Other details spell out the whole record.
      const detail = ['23503', '23505'].includes(error.code) ? error.detail : '';
      return `PostgreSQL refused to revert it: ${error.message}. ${detail ?? ''}`.trim();
    },
  );
  await sql.unsafe(`${refusal ? 'rollback to attempt; ' : ''}release attempt`);
  return refusal;
}
