import type { Fault } from '@/lib/history/types';
import type { Values } from '@/lib/targets/records/table-reader';
import { type Origin, Write } from '@/lib/targets/records/write';
import { changedValues } from './changed-values';
import type { Step } from './step';

const RECORDS_PER_BATCH = 4000;

export interface RecordUpdate {
  recordId: string;
  draft: Values;
  row: number;
  /** What the table's data policies say of it. */
  judge(record: Values, values: Values): Fault[];
  written(write: Write): void;
  refused(fault: Fault): void;
}

export function* batchesOf<T>(items: T[]): Generator<T[]> {
  for (let start = 0; start < items.length; start += RECORDS_PER_BATCH)
    yield items.slice(start, start + RECORDS_PER_BATCH);
}

/** Updates records of the map's table after its rows are done. Answers how many of them still exist. */
export function updateRecords<T>(
  step: Step,
  cause: Origin['cause'],
  items: T[],
  updateOf: (item: T) => RecordUpdate,
): number {
  const { table, reader } = step;
  const { workspace, recorder } = step.run;
  let found = 0;
  for (const batch of batchesOf(items)) {
    const updates = batch.map(updateOf);
    const records = new Map(reader.byIds(updates.map(({ recordId }) => recordId)).map((record) => [record.id, record]));
    found += records.size;
    for (const { recordId, draft, row, judge, written, refused } of updates) {
      const record = records.get(recordId);
      const values = record && changedValues(table, record.values, draft);
      if (!record || !values) continue;
      const [fault] = table.policies.length ? judge(record.values, values) : [];
      const settled = (write: Write) => (write.fault ? refused(write.fault) : written(write));
      if (fault) refused(fault);
      else workspace.write(new Write('update', reader, record, values, { step: step.index, row, cause }, settled));
    }
    workspace.queue.flush();
    workspace.startBatch();
    recorder.drain();
  }
  return found;
}
