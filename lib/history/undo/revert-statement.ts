import { fromText } from '@/lib/targets/records/column-sql';
import { quoteName, type TargetColumn } from '@/lib/targets/types';
import { nettedSql } from './load-plan';
import { fieldSql, idSql, type Plan, revertedSql, type TablePlan } from './plan';
import { UNDO_ACTIONS, type UndoAction } from './types';

/** From the first ordinal, up to but without the second. */
export type Range = [number, number];

/** The planned records of a table, with what the changes in this range did to them. */
export function recordsInRangeSql({ ordinalCount }: Plan, part: TablePlan, [from, to]: Range): string {
  if (to - from === ordinalCount) return `select * from ${part.records}`;
  return `select * from (${nettedSql(part, `ordinal >= ${from} and ordinal < ${to}`)}) ranged
    where exists (select from ${part.records} planned where planned.id = ranged.id offset 0)`;
}

/**
 * Reverts a range in one statement, and answers whether every write went through. Foreign keys are checked when a
 * statement ends, so records may refer to each other in any way. Unique values are checked at once, so removals go
 * first, then updates from the newest, then what is restored.
 */
export function revertSql(plan: Plan, range: Range): string {
  const steps = plan.tables.map(
    (part, number) => `records_${number} as not materialized (${recordsInRangeSql(plan, part, range)})`,
  );
  const checks = ['true'];
  let afterLast = 'true';
  for (const action of UNDO_ACTIONS) {
    for (const [number, part] of plan.tables.entries()) {
      const chosen = `from records_${number} where action = '${action}'`;
      const order = action === 'revert' ? 'order by ordinal desc' : '';
      const write = WRITES[action](part, `(select id, before ${chosen} and ${afterLast} ${order}) planned`);
      if (!write) continue;
      const written = `(select count(*) from ${action}_${number})`;
      steps.push(`${action}_${number} as (${write} returning 1)`);
      checks.push(`${written} = (select count(*) ${chosen})`);
      afterLast = `${written} >= 0`;
    }
  }
  return `with ${steps.join(',\n')} select ${checks.join(' and ')} as whole`;
}

function settable({ table }: TablePlan, names: string[]): TargetColumn[] {
  return table.columns.filter((column) => column.generated !== 'computed' && names.includes(column.name));
}

// Unlike =, ANY can be neither hashed nor merged, which leaves a loop over the planned records in order.
const isPlanned = (part: TablePlan) => `${idSql('t', part)} = any(array[planned.id])`;

/** Null where the run's changes cannot call for the action. */
const WRITES: Record<UndoAction, (part: TablePlan, planned: string) => string | null> = {
  remove(part, planned) {
    return part.written.insert ? `delete from ${part.table.sqlName} t using ${planned} where ${isPlanned(part)}` : null;
  },

  revert(part, planned) {
    const { table, written } = part;
    // A record that was deleted and inserted again can differ in any field.
    const names = [...(written.update ?? []), ...((written.insert && written.delete) ?? [])];
    const columns = settable(part, names).filter(({ name, generated }) => name !== table.primaryKey && !generated);
    const assignments = columns.map((column) => `${quoteName(column.name)} = ${revertedSql('planned', 't', column)}`);
    return columns.length
      ? `update ${table.sqlName} t set ${assignments} from ${planned} where ${isPlanned(part)}`
      : null;
  },

  restore(part, planned) {
    if (!part.written.delete) return null;
    const columns = settable(part, part.written.delete);
    return `insert into ${part.table.sqlName} (${columns.map(({ name }) => quoteName(name))}) overriding system value
      select ${columns.map((column) => fromText(fieldSql('before', column.name), column))} from ${planned}`;
  },
};
