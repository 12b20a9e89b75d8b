import { and, eq, inArray } from 'drizzle-orm';
import { db } from '@/db/connection';
import { auditEntries } from '@/db/schema/audit';
import type { ShownRecord } from '@/lib/targets/browse/records';
import { recordHref } from '@/lib/targets/table-names';
import type { Catalog, TargetTable, Value } from '@/lib/targets/types';
import { type FieldDiff, fieldDiffs } from '../field-diffs';
import { loadDisplay } from '../load-display';
import { mergeChanges } from '../merge-changes';
import { readChangesOfRecord } from '../read-changes';
import type { Change } from '../types';
import { type RecordUndo, readRecordUndos } from '../undo/read-record-undos';
import { type Origin, readOrigins } from './read-origins';

/** A run's write, or a person's in the console. */
export type Write = { at: Date; change: Change } & ({ origin: Origin } | { person: string });
export type TimelineEvent = (Write & { diffs: FieldDiff[] }) | { at: Date; undo: RecordUndo };

export interface FieldSource {
  field: string;
  /** The last write that stands. Absent where none is known. */
  write?: Write;
  /** Whether the field now holds something else, which Rowgate did not write. */
  isChangedOutside: boolean;
}

export interface Timeline {
  /** Newest first. */
  events: TimelineEvent[];
  total: number;
  sources: FieldSource[];
}

const newestFirst = (a: { at: Date }, b: { at: Date }) => b.at.getTime() - a.at.getTime();

/** What was done to a record, and where each of its fields got its value. */
export async function readTimeline(
  table: TargetTable,
  record: ShownRecord,
  catalog: Catalog,
  limit: number,
): Promise<Timeline> {
  const [written, undos, edits] = await Promise.all([
    readChangesOfRecord(table.name, record.id, ['committed', 'undone']),
    readRecordUndos(table.name, record.id),
    readEdits(table.name, record.id),
  ]);
  const changes = mergeChanges(written.toReversed()).reverse();
  const origins = await readOrigins(changes);
  const byRuns = changes.map((change, at) => ({ at: origins[at].at, change, origin: origins[at] }));
  const writes: Write[] = [...byRuns, ...edits].sort(newestFirst);
  const all = [...writes, ...undos.map((undo) => ({ at: undo.undoneAt, undo }))].sort(newestFirst);
  const shown = all.slice(0, limit);
  const display = await loadDisplay(
    catalog,
    shown.flatMap((event) => ('change' in event ? event.change : [])),
  );
  const events = shown.map((event) =>
    'change' in event ? { ...event, diffs: fieldDiffs(event.change, display) } : event,
  );

  const reverted = new Set(undos.filter(({ conflict }) => conflict === null).map(({ runId }) => runId));
  const standing = writes.filter((write) => !('origin' in write && reverted.has(write.origin.runId)));
  const sources = table.columns.flatMap(({ name: field, generated }, at): FieldSource[] => {
    const write = standing.find(({ change }) => Object.hasOwn(change.after ?? {}, field));
    const value = record.values[at];
    const isChangedOutside = write !== undefined && write.change.after?.[field] !== value;
    const wasNeverSet = value === null && !isChangedOutside && write?.change.kind !== 'update';
    return field === table.primaryKey || generated || wasNeverSet ? [] : [{ field, write, isChangedOutside }];
  });
  return { events, total: all.length, sources };
}

/** Saving a record by hand is kept only in the audit log. */
async function readEdits(target: string, recordId: string): Promise<Write[]> {
  const entries = await db()
    .select()
    .from(auditEntries)
    .where(
      and(
        eq(auditEntries.link, recordHref(target, recordId)),
        inArray(auditEntries.action, ['Created record', 'Edited record']),
      ),
    );
  return entries.map(({ action, actorName, createdAt, detail }) => {
    const side = (name: 'was' | 'value') =>
      Object.fromEntries(
        Object.entries(detail).map(([field, edit]) => [field, (edit as Record<string, Value>)[name] ?? null]),
      );
    const fields =
      action === 'Created record'
        ? { kind: 'insert' as const, before: null, after: detail as Record<string, Value> }
        : { kind: 'update' as const, before: side('was'), after: side('value') };
    return {
      at: createdAt,
      person: actorName,
      change: { ordinal: 0, step: 0, row: 0, target, recordId, cause: 'row', ...fields },
    };
  });
}
