import { fromText } from '@/lib/targets/records/column-sql';
import { quoteName, quoteText, type TargetColumn } from '@/lib/targets/types';
import { altersSql, fieldSql, idSql, leaveAlone, type Plan, type TablePlan } from './plan';

const QUOTED_LENGTH = 80;

/** Locks the table's planned records, and leaves alone those that are no longer as the run left them. */
export async function leaveChangedRecords(plan: Plan, part: TablePlan): Promise<void> {
  const { table, records, written } = part;
  const joined = `${records} planned join ${table.sqlName} t on ${idSql('t', part)} = planned.id`;
  const isGone = `not exists (select from ${table.sqlName} t where ${idSql('t', part)} = planned.id)`;
  const leave = (reason: 'changed' | 'deleted' | 'dropped', message: string, from: string) =>
    leaveAlone(plan, part, reason, `select planned.record_id, ${message} as message from ${from}`);

  // FOR UPDATE also keeps new references to these records from being made.
  await plan.sql.unsafe(`select count(*) from (select from ${joined} for update of t) locked`);
  if (written.insert) await plan.sql.unsafe(`delete from ${records} planned where action = 'remove' and ${isGone}`);
  await leave(
    'deleted',
    `'It has been deleted since the run.'`,
    `${records} planned where action = 'revert' and ${isGone}`,
  );
  if (written.delete) {
    const message = `'The run deleted it, and another record has its id now.'`;
    await leave('changed', message, `${joined} where planned.action = 'restore'`);
  }

  const stored = table.columns.filter(({ generated }) => generated !== 'computed');
  if (written.update?.some((name) => !table.columns.some((column) => column.name === name))) {
    await leave(
      'dropped',
      `'The fields that the run changed no longer exist.'`,
      `${records} planned where action = 'revert' and not before ?| array[${stored.map(({ name }) => quoteText(name))}]`,
    );
  }
  const difference = `case ${stored.flatMap((column) => differenceCases(part, column)).join(' ')} end`;
  await leave('changed', difference, `${joined} where ${difference} is not null`);
}

/** Leaves alone the records whose earlier unique value another has taken, which spares finding them by refusals. */
export async function leaveTakenValues(plan: Plan, part: TablePlan): Promise<void> {
  const { table, records, written } = part;
  const names = [...(written.update ?? []), ...(written.delete ?? [])];
  for (const column of table.columns.filter(({ name, unique }) => unique && names.includes(name))) {
    const earlier = fieldSql('planned.before', column.name);
    await leaveAlone(
      plan,
      part,
      'refused',
      `select planned.record_id, format('Record %s has its earlier %s, %s, which must be unique.',
        ${idSql('t', part)}, ${quoteText(column.name)}::text, ${shownSql(earlier)}) as message
      from ${records} planned join ${table.sqlName} t on t.${quoteName(column.name)}::text = ${earlier} collate "C"
      where ${idSql('t', part)} <> planned.id and ${altersSql('planned', [column.name])} and not exists (
        select from ${records} holder where holder.id = ${idSql('t', part)} and ${altersSql('holder', [column.name])})`,
    );
  }
}

function differenceCases({ written }: TablePlan, column: TargetColumn): string[] {
  const name = quoteText(column.name);
  const now = `(t.${quoteName(column.name)}::text collate "C")`;
  const left = fieldSql('planned.after', column.name);
  const cases = [
    `when planned.after ? ${name} and ${now} is distinct from ${left}
      then format('%s has changed since the run, from %s to %s.', ${name}::text, ${shownSql(left)}, ${shownSql(now)})`,
  ];
  const unset = written.insert && !written.insert.includes(column.name) && unsetSql(column);
  if (unset) {
    cases.push(`when planned.action = 'remove' and ${now} is distinct from ${unset}
      then format('%s was added after the run, and has been set to %s.', ${name}::text, ${shownSql(now)})`);
  }
  return cases;
}

/** What a column added since the run holds until someone sets it, or null if that cannot be told. */
function unsetSql(column: TargetColumn): string | null {
  if (column.defaultSql === null) return 'null';
  const mayBeClock = ['date', 'datetime', 'time'].includes(column.type.kind);
  return column.volatileDefault || mayBeClock ? null : `${fromText(`(${column.defaultSql})`, column)}::text`;
}

function shownSql(text: string): string {
  return `case when ${text} is null then 'empty' when length(${text}) > ${QUOTED_LENGTH}
    then '“' || left(${text}, ${QUOTED_LENGTH}) || '…”' else '“' || ${text} || '”' end`;
}
