import { asc, desc, eq, sql } from 'drizzle-orm';
import { db } from '@/db/connection';
import { type Undo, undoConflicts, undos } from '@/db/schema/undo';
import type { Catalog } from '@/lib/targets/types';
import type { NamedRecord } from '../explain-row';
import { type FieldDiff, fieldDiffs } from '../field-diffs';
import { loadDisplay } from '../load-display';
import { nameRecords } from '../record-names';
import type { Change } from '../types';
import { isUnfinishedUndo } from './request-undo';
import type { ConflictReason, UndoAction } from './types';

export interface ShownConflict {
  record: NamedRecord;
  reason: ConflictReason;
  message: string;
}

export interface ShownSample {
  record: NamedRecord;
  action: UndoAction;
  /** Of a revert: from what the run left to what it found. */
  diffs: FieldDiff[];
}

/** The undo that undid the run; or else one that is under way; or else the latest try or preview. */
export async function findUndo(runId: number): Promise<Undo | undefined> {
  const [undo] = await db()
    .select()
    .from(undos)
    .where(eq(undos.runId, runId))
    .orderBy(desc(sql`${undos.status} = 'done' and not ${undos.preview}`), desc(isUnfinishedUndo), desc(undos.id))
    .limit(1);
  return undo;
}

export async function pageConflicts(
  undoId: number,
  catalog: Catalog,
  { offset, limit }: { offset: number; limit: number },
): Promise<ShownConflict[]> {
  const conflicts = await db()
    .select()
    .from(undoConflicts)
    .where(eq(undoConflicts.undoId, undoId))
    .orderBy(asc(undoConflicts.target), asc(undoConflicts.recordId))
    .offset(offset)
    .limit(limit);
  const records = await nameEach(catalog, conflicts);
  return conflicts.map(({ reason, message }, at) => ({ record: records[at], reason, message }));
}

export async function showSamples({ tables, runId }: Undo, catalog: Catalog): Promise<ShownSample[]> {
  const samples = tables.flatMap(({ target, samples }) => samples.map((sample) => ({ ...sample, target })));
  const inverses = samples.map(
    ({ target, recordId, before, after }): Change => ({
      ...{ target, recordId, before: after, after: before },
      ...{ kind: 'update', cause: 'row', ordinal: 0, step: 0, row: 0 },
    }),
  );
  const reverts = inverses.filter(({ before, after }) => before && after);
  const [records, display] = await Promise.all([nameEach(catalog, samples), loadDisplay(catalog, reverts, runId)]);
  return samples.map(({ action, target, before, after }, at) => {
    const record = records[at];
    const text = record.exists ? record.text : (before ?? after)?.[catalog[target]?.displayColumn] || record.id;
    return { action, record: { ...record, text }, diffs: action === 'revert' ? fieldDiffs(inverses[at], display) : [] };
  });
}

async function nameEach(catalog: Catalog, records: { target: string; recordId: string }[]): Promise<NamedRecord[]> {
  const tables = Object.values(catalog);
  const idsIn = (name: string) => records.filter(({ target }) => target === name).map(({ recordId }) => recordId);
  const names = await Promise.all(tables.map((table) => nameRecords(table, idsIn(table.name), {})));
  return records.map(({ target: table, recordId: id }) => ({
    ...{ table, id, text: id, exists: false },
    ...names[tables.indexOf(catalog[table])]?.get(id),
  }));
}
