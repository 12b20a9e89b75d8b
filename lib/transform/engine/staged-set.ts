import { decodeCellAt, decodeRow } from '@/lib/staging/block-codec';
import type { Cell } from '@/lib/staging/types';
import { Row } from '../row';
import type { HostLink } from '../thread/host-link';
import type { EngineJob, NumberedRow } from './job';

/** Three batches are alive at a time. Any more rows, and the garbage collector costs more than the round trips saved. */
const BATCH_ROWS = 1000;
/** The most rows that one batch of a selection spans, and so one block of outcomes. */
const SELECTION_SPAN = 4000;

/** The import set as the engine reads it. */
export class StagedSet {
  /** How many rows each map transforms. */
  readonly rowCount: number;

  constructor(
    private readonly job: EngineJob,
    private readonly link: HostLink,
  ) {
    this.rowCount = job.rows?.length ?? job.set.rowCount;
  }

  *batches(): Generator<Row[]> {
    const size = this.job.tuning?.batchSize ?? BATCH_ROWS;
    if (this.job.rows) return yield* selectedBatches(this.job.rows, size);
    for (const { firstRow, cells } of this.link.stream('stagedBlocks', this.job.set.id)) {
      const lines = cells.split('\n');
      for (let start = 0; start < lines.length; start += size) {
        yield lines
          .slice(start, start + size)
          .map((line, offset) => new Row(firstRow + start + offset, decodeRow(line)));
      }
    }
  }

  /** One column of the whole set, whichever rows are being transformed. */
  *column(index: number): Generator<Cell> {
    for (const block of this.link.stream('stagedBlocks', this.job.set.id)) {
      for (const line of block.cells.split('\n')) yield decodeCellAt(line, index);
    }
  }

  /** One column of the rows that the run will transform. A preview stands for a run of them all. */
  columnToTransform(index: number): Iterable<Cell> {
    const { rows, runId } = this.job;
    return rows && runId !== null ? rows.map(({ cells }) => cells[index]) : this.column(index);
  }
}

function* selectedBatches(selection: NumberedRow[], size: number): Generator<Row[]> {
  let batch: Row[] = [];
  for (const { row, cells } of selection) {
    if (batch.length === size || (batch.length && row - batch[0].row >= SELECTION_SPAN)) {
      yield batch;
      batch = [];
    }
    // Scripts may change a row's cells, and the next map starts from the staged ones.
    batch.push(new Row(row, [...cells]));
  }
  if (batch.length) yield batch;
}
