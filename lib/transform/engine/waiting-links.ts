import { foldKey } from '@/lib/targets/key-text';
import type { StoredRecord, Values } from '@/lib/targets/records/table-reader';
import type { Value } from '@/lib/targets/types';
import type { Row } from '../row';
import type { Field, Step } from './step';

/** A reference that is written once every row has had its turn. */
export interface Link {
  row: number;
  recordId: string;
  /** Whether its row inserted the record, so that the link is still part of making it. */
  inserted: boolean;
  text: string;
  /** Undefined until the text has been looked up. */
  value: Value | undefined;
}

/** The references of one map that wait for a later row, or for the check on cycles. */
export class WaitingLinks {
  /** By field, then by record. A later row's value replaces an earlier one's. */
  readonly byField = new Map<Field, Map<string, Link>>();
  /** The rows whose key includes a waiting link, and so cannot find their records through the table. */
  private readonly byWaitingKey = new Map<string, Row>();

  /** Call when a row has gone through. */
  noteRow(step: Step, row: Row): void {
    const recordId = row.targetId;
    if (recordId === null) return;
    for (const [field, links] of this.byField) if (row.draft[field.index] !== undefined) links.delete(recordId);
    for (const { at, text, value } of row.openFields ?? []) {
      const field = step.fields[at];
      const links = this.byField.get(field) ?? new Map<string, Link>();
      links.delete(recordId);
      this.byField.set(
        field,
        links.set(recordId, { row: row.row, recordId, inserted: row.state === 'inserted', text, value }),
      );
    }
  }

  /**
   * Takes changed hierarchy links out of an update, because only the end of the run shows whether they make a
   * cycle. An insert's link can stay: nothing points at a new record yet, so some later link closes any cycle.
   */
  holdBackHierarchy(step: Step, row: Row, values: Values): Values | null {
    let heldBack = false;
    for (const { map, at, index } of step.fields) {
      const value = values[index];
      if (!map.hierarchy || !value) continue;
      const input = row.inputs[at];
      row.openFields ??= [];
      row.openFields.push({ at, text: typeof input === 'string' ? input : value, toCreate: [], waits: true, value });
      values[index] = undefined;
      heldBack = true;
    }
    return !heldBack || values.some((value) => value !== undefined) ? values : null;
  }

  /** The record of an earlier row with the same key, if part of that key is still waiting. */
  findByWaitingKey(step: Step, row: Row): StoredRecord | null {
    const keyFields = step.key?.fields ?? [];
    const waits = row.openFields?.some(({ at, waits }) => waits && keyFields.includes(step.fields[at]));
    if (!waits && !this.byWaitingKey.size) return null;
    const key = keyFields.map(({ at, index }) => foldKey(String(row.inputs[at] ?? row.draft[index] ?? ''))).join('\0');
    const earlier = this.byWaitingKey.get(key);
    if (earlier) step.run.workspace.queue.flush();
    if (earlier?.targetId) return step.run.workspace.read(step.table, earlier.targetId);
    if (waits) this.byWaitingKey.set(key, row);
    return null;
  }
}
