import { RowgateError } from '@/lib/errors';
import type { Change, Fault } from '@/lib/history/types';
import type { Parameter } from '@/lib/targets/records/session';
import type { StoredRecord, Values } from '@/lib/targets/records/table-reader';
import type { Workspace } from '@/lib/targets/records/workspace';
import { type NotedWrite, Write } from '@/lib/targets/records/write';
import type { Catalog, TargetTable, Value } from '@/lib/targets/types';
import { policyFaults } from '../policies';
import type { RecordStore, WriteResult } from '../record-store';
import type { Row } from '../row';
import { changedValues, primaryKeyFault } from './changed-values';
import type { Recorder } from './recorder';

/** Reads and writes on the side of a row: for scripts, and for records made from unknown references. */
export class RunStore implements RecordStore {
  readonly catalog: Catalog;
  step = 0;
  /** The row being decided, or 0. */
  row = 0;
  private concludedRow = 0;

  constructor(
    private readonly workspace: Workspace,
    private readonly recorder: Recorder,
  ) {
    this.catalog = workspace.catalog;
  }

  /** Runs `work` on behalf of a row that already has its state, so that its writes stay whatever that is. */
  after(row: Row, work: () => void): void {
    this.concludedRow = row.row;
    work();
    this.concludedRow = 0;
  }

  query(tables: TargetTable[], sql: string, parameters: Parameter[]): Value[][] {
    this.workspace.flushFor(tables);
    return this.workspace.session.query(sql, parameters);
  }

  tryQuery(tables: TargetTable[], sql: string, parameters: Parameter[]): Value[][] {
    this.workspace.flushFor(tables);
    const answer = this.workspace.session.attempt([{ sql, parameters }]).wait();
    if ('refusal' in answer)
      throw new RowgateError('invalid', `PostgreSQL refused the query: ${answer.refusal.message}.`);
    return answer.rows;
  }

  revision(table: TargetTable): number {
    return this.workspace.revision(table);
  }

  watch(table: TargetTable, listener: (write: NotedWrite | null) => void): void {
    this.workspace.watch(table, listener);
  }

  flush(table: TargetTable): void {
    this.workspace.flushFor([table]);
  }

  read(table: TargetTable, id: string): Value[] | null {
    return (this.workspace.read(table, id, true)?.values as Value[] | undefined) ?? null;
  }

  insert(table: TargetTable, values: Values, cause: Change['cause']): WriteResult {
    return this.write(
      'insert',
      table,
      null,
      Array.from(table.columns, (_, index) => values[index]),
      cause,
    );
  }

  update(table: TargetTable, id: string, values: Values, cause: Change['cause']): WriteResult {
    const record = this.workspace.read(table, id, true);
    if (!record) return gone(table, id);
    const changed = changedValues(table, record.values, values);
    if (!changed) return { ok: true, id: record.id };
    const newId = changed[this.workspace.reader(table).idIndex];
    if (newId !== undefined) return { ok: false, fault: primaryKeyFault(table, id, newId) };
    return this.write('update', table, record, changed, cause);
  }

  delete(table: TargetTable, id: string, cause: Change['cause']): WriteResult {
    const record = this.workspace.read(table, id, true);
    return record ? this.write('delete', table, record, [], cause) : gone(table, id);
  }

  private write(
    kind: Change['kind'],
    table: TargetTable,
    record: StoredRecord | null,
    values: Values,
    cause: Change['cause'],
  ): WriteResult {
    const { workspace } = this;
    const refusal = kind === 'delete' ? undefined : this.checkRules(table, record, values);
    if (refusal) return { ok: false, fault: refusal };
    if (this.row) workspace.beginTentative();
    else workspace.queue.flush();
    const origin = { step: this.step, row: this.row || this.concludedRow, cause };
    const write = workspace.write(new Write(kind, workspace.reader(table), record, values, origin));
    workspace.queue.flush();
    this.recorder.drainIfLarge();
    return write.fault ? { ok: false, fault: write.fault } : { ok: true, id: write.recordId };
  }

  private checkRules(table: TargetTable, record: StoredRecord | null, values: Values): Fault | undefined {
    const guarded = table.columns.find((column, index) => column.protected && values[index] !== undefined);
    if (!guarded) return policyFaults(this.workspace, table, record?.values ?? null, values)[0];
    const message = `${table.name}.${guarded.name} is protected, so no map or script can write it.`;
    return { state: 'error', reason: 'policy', field: guarded.name, message };
  }
}

function gone(table: TargetTable, id: string): WriteResult {
  return { ok: false, fault: { state: 'error', reason: 'constraint', message: `${table.name} has no record ${id}.` } };
}
