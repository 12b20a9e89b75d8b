import { findColumn } from '@/lib/targets/find-table';
import { quoteName, quoteText } from '@/lib/targets/types';
import type { Link, LinkEnd } from './links';
import { altersSql, idSql, leaveAlone, type Plan, revertedSql, type TablePlan } from './plan';

/**
 * Notes every reference to a key that the undo would take away. One that `stays` keeps its parent; any other
 * does so only if its child is left alone.
 */
export async function noteReferences({ sql }: Plan, links: Link[]): Promise<void> {
  await sql.unsafe(`create table pg_temp.undo_references (
    parent text, parent_id text, child text, child_id text, stays bool, link int)`);
  for (const [number, link] of links.entries()) {
    const { parent, child } = link;
    if (!parent.part) continue;
    const compared = link.isList ? '::text' : '';
    await sql.unsafe(`
      insert into pg_temp.undo_references
      select ${quoteText(parent.part.table.name)}, planned.record_id,
        ${quoteText(child.part?.table.name ?? child.name)}, referrer.record_id, referrer.stays, ${number}
      from ${parent.part.records} planned join ${parent.sqlName} p on ${idSql('p', parent.part)} = planned.id
      join (${referrersSql(link)}) referrer(record_id, stays, ${keyNames(child)})
        on (${keyNames(child).map((key) => `referrer.${key}${compared}`)}) = (${columnsSql('p', parent).map((key) => key + compared)})
      where ${altersSql('planned', parent.columns)}`);
  }
}

/** Leaves alone every record whose reverting would break or change another, or would leave it pointing at nothing. */
export async function leaveLinkedRecords(plan: Plan, links: Link[]): Promise<void> {
  for (let broken = -1; broken !== 0; ) {
    await leaveReferredTo(plan, links);
    broken = 0;
    for (const link of links) broken += await leaveBroken(plan, link);
  }
}

const keyNames = ({ columns }: LinkEnd) => columns.map((_, at) => `key${at}`);
const columnsSql = (alias: string, { columns }: LinkEnd) => columns.map((name) => `${alias}.${quoteName(name)}`);

/** `record_id`, `stays` and the key referred to. */
function referrersSql({ child, isList, cascades }: Link): string {
  const { part, primaryKey } = child;
  const keys = isList ? `unnest(${columnsSql('c', child)})` : columnsSql('c', child);
  if (!part)
    return `select ${primaryKey ? `c.${quoteName(primaryKey)}` : 'null'}::text, true, ${keys} from ${child.sqlName} c`;
  const current = `
    select ${idSql('c', part)}::text, not ${altersSql('planned', child.columns)}, ${keys}
    from ${child.sqlName} c left join ${part.records} planned on planned.id = ${idSql('c', part)}`;
  // A cascade comes last, so it would also reach a child that has just been given that key back.
  return cascades
    ? `${current} union all select record_id, true, ${keyNames(child)} from (${revertedKeysSql(child, part)}) reverted`
    : current;
}

/** `record_id` and the keys of the records to which the undo gives other values in these columns. */
function revertedKeysSql(end: LinkEnd, part: TablePlan): string {
  const keys = end.columns.map(
    (name, at) => `${revertedSql('planned', 't', findColumn(part.table, name))} as key${at}`,
  );
  return `select planned.record_id, ${keys}
    from ${part.records} planned left join ${part.table.sqlName} t on ${idSql('t', part)} = planned.id
    where planned.action <> 'remove' and ${altersSql('planned', end.columns)}`;
}

async function leaveReferredTo(plan: Plan, links: Link[]): Promise<void> {
  const { sql, undoId } = plan;
  const holding = `select * from pg_temp.undo_references held where stays or exists (
    select from rowgate.undo_conflict where undo_id = ${undoId} and target = held.child and record_id = held.child_id)`;
  await sql.unsafe('analyze pg_temp.undo_references');
  if (!(await sql.unsafe(`${holding} limit 1`)).length) return;
  // OFFSET 0 keeps each step an index probe, so that a long chain of references costs no more than its length.
  await sql.unsafe(`
    create index if not exists undo_children on pg_temp.undo_references (child_id, child);
    create table pg_temp.undo_held as
    with recursive held as (
      ${holding}
      union
      select above.* from held, lateral (
        select * from pg_temp.undo_references where child_id = held.parent_id and child = held.parent offset 0) above)
    select distinct on (parent, parent_id) * from held
    order by parent, parent_id, stays desc, (child, child_id) = (parent, parent_id), link, child_id;
    analyze pg_temp.undo_held`);
  const fields = `(array[${links.map(({ child }) => quoteText(child.columns.join(' and ')))}])[link + 1]`;
  const message = `format('%s of %s refers to it through %s%s.', coalesce('Record ' || child_id, 'A record'), child, ${fields},
    case when not stays then ', and is itself left alone' end)`;
  for (const part of plan.tables) {
    const query = `select parent_id as record_id, ${message} as message from pg_temp.undo_held
      where parent = ${quoteText(part.table.name)}`;
    await leaveAlone(plan, part, 'referred_to', query);
  }
  await sql.unsafe('drop table pg_temp.undo_held');
}

/** A list may hold an id that no record has, so only foreign keys can break. */
async function leaveBroken(plan: Plan, { child, parent, isList }: Link): Promise<number> {
  const { part } = child;
  if (!part || isList || !(part.written.update || part.written.delete)) return 0;
  const wanted = keyNames(child).map((key) => `reverted.${key}`);
  const isWanted = (keys: string[]) => `(${keys}) = (${wanted})`;
  const stored = `select from ${parent.sqlName} p where ${isWanted(columnsSql('p', parent))}`;
  const sources = parent.part
    ? [
        `${stored} and not exists (select from ${parent.part.records} planned
          where planned.id = ${idSql('p', parent.part)} and ${altersSql('planned', parent.columns)})`,
        `select from (${revertedKeysSql(parent, parent.part)}) back where ${isWanted(keyNames(parent).map((key) => `back.${key}`))}`,
      ]
    : [stored];
  const names = [child.columns.join(' and '), parent.name].map((name) => `${quoteText(name)}::text`);
  return leaveAlone(
    plan,
    part,
    'broken_reference',
    `select record_id, format('Its earlier %s, %s, is no longer in %s.', ${names[0]}, concat_ws(', ', ${wanted}), ${names[1]}) as message
    from (${revertedKeysSql(child, part)}) reverted
    where (${wanted}) is not null and ${sources.map((source) => `not exists (${source})`).join(' and ')}`,
  );
}
