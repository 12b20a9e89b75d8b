import type { Fault } from '@/lib/history/types';
import { mandatoryFault } from '@/lib/targets/records/refusals';
import type { Values } from '@/lib/targets/records/table-reader';
import { policyFaults } from '../policies';
import type { Row } from '../row';
import { labelOf, quoted } from './cell-reader';
import { primaryKeyFault } from './changed-values';
import type { Step } from './step';

/** Adds to the row whatever is known to be wrong with writing these values, without asking the database. */
export function checkWrite(step: Step, row: Row, values: Values): void {
  const { table, reader, run } = step;
  const { record } = row;
  const newId = values[reader.idIndex];
  if (record && newId !== undefined) row.faults.push(primaryKeyFault(table, record[reader.idIndex] as string, newId));
  checkMandatory(step, row, values);
  if (!table.policies.length) return;
  const waiting = (row.openFields ?? []).filter(({ waits }) => waits).map(({ at }) => step.fields[at].index);
  for (const fault of policyFaults(run.workspace, table, record, values, waiting)) {
    const source = step.fields.find(({ column }) => column.name === fault.field)?.names.source;
    if (!row.faults.some(({ field }) => field === fault.field)) row.faults.push({ ...fault, source });
  }
}

export function checkMandatory(step: Step, row: Row, values: Values): void {
  const { columns } = step.table;
  const enforces = step.map.enforceMandatory !== 'no';
  for (let index = 0; index < columns.length; index++) {
    const column = columns[index];
    const value = values[index];
    if (value || !(column.notNull || (enforces && column.mandatory))) continue;
    const fault = emptyFieldFault(step, row, index, value);
    if (fault) row.faults.push(fault);
  }
}

function emptyFieldFault(step: Step, row: Row, index: number, value: Values[number]): Fault | null {
  const column = step.table.columns[index];
  if (
    value === undefined &&
    (row.record ? row.record[index] !== '' && row.record[index] !== null : column.defaultSql !== null)
  )
    return null;
  if (column.generated === 'computed' || row.faults.some((fault) => fault.field === column.name)) return null;
  const field = step.fields.find((each) => each.index === index);
  const open = field && row.openFields?.find(({ at }) => at === field.at);
  const { enforceMandatory } = step.map;
  const isEnforced = enforceMandatory === 'all' || (enforceMandatory === 'mapped' && field !== undefined);
  // A trigger may still fill the field, in which case NOT NULL is left for the database to judge.
  const breaksNotNull =
    column.notNull && !step.table.hasTriggers && (value === null || (value === undefined && !row.record));
  if (open?.waits && breaksNotNull && field) {
    const message = `${labelOf(field.names)}: ${quoted(open.text)} is a record of this file that is not saved yet, and ${column.name} cannot be empty until then. Put its row first, or add the record.`;
    return { state: 'error', reason: 'mandatory', ...field.names, value: open.text, message };
  }
  return !open && (isEnforced || breaksNotNull) ? mandatoryFault(column.name, field?.names.source) : null;
}
