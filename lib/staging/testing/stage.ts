import { COMMAND_LINE } from '@/lib/auth/actor';
import { createDataSource } from '../data-sources';
import { createImportSet } from '../import-sets';
import { stageRows } from '../stage-rows';

export const columnsNamed = (...labels) => labels.map((label) => ({ name: `u_${label.toLowerCase()}`, label }));

/** Row n is on line n + 1, as under a header. */
export async function* batchesOf(rows, size = 1000) {
  for (let start = 0; start < rows.length; start += size) {
    const batch = rows.slice(start, start + size);
    yield { rows: batch, lines: batch.map((_, index) => start + index + 2) };
  }
}

export async function emptySet(source = undefined, test = false) {
  return createImportSet({
    source: source ?? (await createDataSource('feed', COMMAND_LINE)),
    actor: COMMAND_LINE,
    test,
  });
}

/** Stages rows of cells without a file. */
export async function stageCells(labels, rows, source = undefined) {
  const set = await emptySet(source);
  return stageRows(set.id, async () => ({
    columns: columnsNamed(...labels),
    positional: true,
    batches: batchesOf(rows),
  }));
}
