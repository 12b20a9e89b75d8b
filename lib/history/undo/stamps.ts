// A trigger that stamps each write, with a time or a counter, stamps an undo's too. Undos note where that happened,
// so that undoing an earlier run next does not take the stamp for someone's edit.
import { quoteName, quoteText } from '@/lib/targets/types';
import { idSql, type Plan, type TablePlan } from './plan';

/** Where a later undo meant to put back what this run left, expects what that undo really stored. */
export async function expectStamps({ sql, runId }: Plan, { table, records }: TablePlan): Promise<void> {
  const later = await sql`
    select undo.id from rowgate.undo
    where finished_at > (select finished_at from rowgate.run where id = ${runId})
      and exists (select from rowgate.undo_stamp where undo_id = undo.id and target = ${table.name})
    order by finished_at`;
  for (const { id } of later) {
    await sql.unsafe(`
      update ${records} planned set after = after || coalesce((
        select jsonb_object_agg(key, value) from jsonb_each(stamp.stored) where planned.after -> key = stamp.intended -> key), '{}')
      from rowgate.undo_stamp stamp
      where stamp.undo_id = ${id} and stamp.target = ${quoteText(table.name)} and stamp.record_id = planned.record_id`);
  }
}

/** Runs `revert`, and notes the fields that triggers left otherwise than it meant to. */
export async function withStamps({ sql, undoId, tables }: Plan, revert: () => Promise<void>): Promise<void> {
  const stamped = tables.filter(({ table }) => table.hasTriggers);
  for (const part of stamped) {
    await sql.unsafe(`
      create table ${part.records}_intended as select planned.id, planned.record_id, ${fieldsSql(part)} || planned.before as fields
      from ${part.records} planned left join ${part.table.sqlName} t on ${idSql('t', part)} = planned.id
      where planned.action <> 'remove'`);
  }
  await revert();
  for (const part of stamped) {
    await sql.unsafe(`
      insert into rowgate.undo_stamp (undo_id, target, record_id, intended, stored)
      select ${undoId}, ${quoteText(part.table.name)}, intended.record_id, differing.*
      from ${part.records}_intended intended join ${part.table.sqlName} t on ${idSql('t', part)} = intended.id,
      lateral (
        select jsonb_object_agg(field.key, intended.fields -> field.key), jsonb_object_agg(field.key, field.value)
        from jsonb_each(${fieldsSql(part)}) field where field.value <> intended.fields -> field.key having count(*) > 0) differing`);
  }
}

function fieldsSql({ table: { columns } }: TablePlan): string {
  const [names, values] = [
    columns.map(({ name }) => quoteText(name)),
    columns.map(({ name }) => `t.${quoteName(name)}::text collate "C"`),
  ];
  return `jsonb_object(array[${names}], array[${values}])`;
}
