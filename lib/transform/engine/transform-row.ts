import type { RowReason, RowState } from '@/lib/history/types';
import { cellText } from '@/lib/staging/types';
import type { StoredRecord, Values } from '@/lib/targets/records/table-reader';
import { Write } from '@/lib/targets/records/write';
import type { Row } from '../row';
import { changedValues } from './changed-values';
import { checkMandatory, checkWrite } from './check-write';
import { createUnknown, fillFields } from './fill-fields';
import { isStillUnchanged } from './look-ahead';
import { matchRow, noteKeyless } from './match-row';
import { referencesOf, type Step } from './step';

/** Decides one row and queues its write. The row has its state once that write has settled. */
export function transformRow(step: Step, row: Row): void {
  if (row.unchangedId !== null && isStillUnchanged(step, row)) {
    row.targetId = row.unchangedId;
    row.reason = 'unchanged';
    return;
  }
  const { workspace, store } = step.run;
  store.row = row.row;
  if (!checkShape(step, row)) {
    noteKeyless(step);
    conclude(step, row, 'error');
    return;
  }
  const write = decide(step, row);
  // What the row wrote on the side stands or falls with its own write.
  if (write && (workspace.isTentative || step.scripts?.watchesSaves)) workspace.queue.flush();
  workspace.endTentative(!row.hasFaults);
  store.row = 0;
  if (!step.scripts) return;
  for (const { reason, field, value } of [...row.faults]) {
    if (reason === 'unknown_reference' || reason === 'unknown_choice')
      store.after(row, () => step.scripts?.rejected(row, field ?? '', value ?? ''));
  }
  // Written for a saved record, onAfter would make orphans for a failed row, or throw and fail the whole run.
  if (step.scripts.watchesSaves && !row.hasFaults) store.after(row, () => step.scripts?.afterSave(row));
}

function checkShape(step: Step, row: Row): boolean {
  const { columns, positional } = step.run.job.set;
  const { cells } = row;
  if (!positional || cells.length === columns.length) return true;
  const counts = `The row has ${cells.length} values for ${columns.length} columns`;
  if (cells.length < columns.length) {
    row.flag('short_row', `${counts}; the fields of those it lacks were left alone.`);
    return true;
  }
  const message = `${counts}. Put quotes around any value that holds the separator.`;
  row.faults.push({ state: 'error', reason: 'malformed_row', message, value: cellText(cells[cells.length - 1]) });
  return false;
}

function decide(step: Step, row: Row): Write | null {
  const { scripts, table, run } = step;
  row.draft = new Array(table.columns.length).fill(undefined);
  row.key = null;
  fillFields(step, row, step.matchFields);
  const matched = matchRow(step, row);
  noteMatch(step, row, matched);
  // Without a sound key, scripts have no target to work on. The other fields still show their faults.
  const isScripted = scripts !== null && !row.hasFaults;
  if (isScripted && !scripts.beforeFields(row)) return ignore(step, row);
  const isSound = scripts === null || !row.hasFaults;
  fillFields(step, row, isSound ? step.otherFields : step.otherFields.filter((field) => field.cell >= 0));
  if (row.openFields) createUnknown(step, row);
  step.missing?.restore(step, row);
  if (scripts && !row.hasFaults && !scripts.afterFields(row)) return ignore(step, row);
  if (row.hasFaults) {
    const isDecided = matched || row.key !== null || !step.matchFields.length;
    if (isDecided && !scripts) checkMandatory(step, row, row.draft);
    return conclude(step, row, 'error');
  }
  let record = current(step, row, matched);
  let values = valuesToWrite(step, row, record);
  if (scripts && values) {
    scripts.beforeSave(row);
    record = current(step, row, record);
    values = valuesToWrite(step, row, record);
  }
  // What a script has set since replaces a link that was to wait.
  row.openFields &&= row.openFields.filter(({ at }) => row.draft[step.fields[at].index] === undefined);
  if (record && values) values = step.links.holdBackHierarchy(step, row, values);
  if (values && !row.hasFaults) checkWrite(step, row, values);
  if (row.hasFaults) return conclude(step, row, 'error');
  if (!values) return conclude(step, row, 'ignored', 'unchanged');
  const origin = { step: step.index, row: row.row, cause: 'row' } as const;
  const settled = (write: Write) => concludeWrite(step, row, write);
  return run.workspace.write(new Write(record ? 'update' : 'insert', step.reader, record, values, origin, settled));
}

function noteMatch(step: Step, row: Row, record: StoredRecord | null): void {
  row.record = record?.values ?? null;
  row.targetId = record?.id ?? null;
  const isRepeat = record
    ? !step.seen.add(record.id)
    : step.failedKeys.size > 0 && step.failedKeys.has(row.key as string);
  if (isRepeat) row.flag('repeated_key', 'An earlier row has the same key.');
}

/** The row's record, read again if a script has written anything since it was matched. */
function current(step: Step, row: Row, record: StoredRecord | null): StoredRecord | null {
  const { workspace } = step.run;
  if (!step.scripts || !workspace.isTentative || row.targetId === null) return record;
  const fresh = workspace.read(step.table, row.targetId);
  if (!fresh) row.faults.push({ state: 'error', reason: 'script', message: 'A script deleted the row’s own record.' });
  row.record = fresh?.values ?? null;
  return fresh;
}

function valuesToWrite(step: Step, row: Row, record: StoredRecord | null): Values | null {
  return record ? changedValues(step.table, record.values, row.draft) : row.draft;
}

function ignore(step: Step, row: Row): null {
  row.openFields = null;
  row.draft = [];
  return conclude(step, row, 'ignored', 'script');
}

function concludeWrite(step: Step, row: Row, write: Write): void {
  if (write.fault) {
    const source = step.fields.find(({ column }) => column.name === write.fault?.field)?.names.source;
    row.faults.push({ source, ...write.fault });
    conclude(step, row, 'error');
  } else if (write.kind === 'insert') {
    row.targetId = write.recordId;
    conclude(step, row, 'inserted');
  } else if (write.changesSomething) conclude(step, row, 'updated');
  else conclude(step, row, 'ignored', 'unchanged');
}

/** Gives the row its state. Its faults, if it has any, overrule the one given. */
function conclude(step: Step, row: Row, state: RowState, reason: RowReason | null = null): null {
  if (row.hasFaults) {
    const worst = row.faults.find((fault) => fault.state === 'error') ?? row.faults[0];
    row.state = worst.state;
    row.reason = worst.reason;
    row.takeBackWriteFlags();
    row.message = [...row.faults.map((fault) => fault.message), row.message ?? ''].join(' ').trim();
    if (row.savedAs === 'inserted') row.targetId = null;
    if (row.targetId === null && row.key !== null) step.failedKeys.add(row.key);
    if (step.scripts) for (const { spec } of referencesOf(step.run)) spec.supply.noteFailed(step, row);
    return null;
  }
  row.state = row.savedAs ?? state;
  row.reason = row.savedAs ? null : reason;
  if (row.state === 'inserted') step.seen.add(row.targetId as string);
  if (row.state === 'updated' && row.otherIds.length) step.result.multipleMatchUpdates++;
  step.links.noteRow(step, row);
  step.missing?.noteRow(row);
  return null;
}
