import type { Plan } from './plan';
import { type TableSummary, UNDO_ACTIONS, type UndoAction, type UndoSample } from './types';

const SAMPLES = 5;
const SAMPLE_LENGTH = 200;

const shortenedSql = (fields: string) =>
  `(select json_object_agg(key, left(value, ${SAMPLE_LENGTH})) from jsonb_each_text(${fields})) as ${fields}`;

/** Call once no more records can become conflicts. */
export async function summarize({ sql, undoId, tables }: Plan): Promise<TableSummary[]> {
  const summaries = new Map<string, TableSummary>();
  function summaryOf(target: string): TableSummary {
    const summary = summaries.get(target) ?? { target, remove: 0, revert: 0, restore: 0, conflicts: 0, samples: [] };
    summaries.set(target, summary);
    return summary;
  }
  for (const { table, records } of tables) {
    const summary = summaryOf(table.name);
    const counts = await sql.unsafe<{ action: UndoAction; count: number }[]>(
      `select action, count(*)::int from ${records} group by action`,
    );
    for (const { action, count } of counts) summary[action] = count;
    for (const action of UNDO_ACTIONS.filter((one) => summary[one])) {
      const samples = await sql.unsafe<UndoSample[]>(`
        select action, record_id as "recordId", ${shortenedSql('before')}, ${shortenedSql('after')}
        from (select * from ${records} where action = '${action}' order by ordinal limit ${SAMPLES}) first`);
      summary.samples.push(...samples);
    }
  }
  const conflicts =
    await sql`select target, count(*)::int from rowgate.undo_conflict where undo_id = ${undoId} group by target`;
  for (const { target, count } of conflicts) summaryOf(target).conflicts = count;
  return [...summaries.values()];
}
