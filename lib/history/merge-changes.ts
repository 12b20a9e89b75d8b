import type { Change } from './types';

/**
 * For showing changes, given oldest first: an update is folded into the same row's earlier write of the record,
 * where one cause made both. A link to a later row of the file is such a second write.
 */
export function mergeChanges<Item extends Change & { runId?: number }>(changes: Item[]): Item[] {
  const merged: Item[] = [];
  const latest = new Map<string, number>();
  for (const change of changes) {
    const record = JSON.stringify([
      change.runId,
      change.step,
      change.row,
      change.cause,
      change.target,
      change.recordId,
    ]);
    const at = latest.get(record) ?? merged.length;
    const earlier = merged[at];
    if (earlier?.after && change.kind === 'update') {
      merged[at] = {
        ...earlier,
        before: earlier.before && { ...change.before, ...earlier.before },
        after: { ...earlier.after, ...change.after },
      };
    } else latest.set(record, merged.push(change) - 1);
  }
  return merged;
}
