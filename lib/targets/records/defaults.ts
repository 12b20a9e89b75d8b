import { quoteText, type TargetColumn, type Value } from '../types';
import type { BlockingSession, Pending } from './session';
import type { Write } from './write';

/** How far below the top of its type a preview's made-up ids start. */
const PREVIEW_IDS = 10_000n;

/**
 * Gives inserts their defaults before they are written. COPY returns nothing, and a row's outcome and
 * history need the whole record.
 */
export class Defaults {
  private readonly constants = new Map<TargetColumn, Value>();
  /** For each column with a sequence, the highest value that did not come from it. */
  private readonly highest = new Map<TargetColumn, bigint>();
  private readonly highestWritten = new Map<TargetColumn, bigint>();
  private readonly drawing = new Map<TargetColumn, Pending<Value[][]>>();
  private readonly explicit = new WeakMap<Write, [TargetColumn, bigint][]>();

  /** Without `useSequences`, ids are made up: a sequence does not roll back, and a preview must not spend it. */
  constructor(
    private readonly session: BlockingSession,
    private readonly useSequences: boolean,
  ) {}

  /** Asks the sequences for the numbers that `fill` will need for these same inserts, without waiting for them. */
  startDrawing(inserts: Write[]): void {
    if (!this.useSequences) return;
    inserts[0].reader.table.columns.forEach((column, index) => {
      if (!column.sequence || column.type.kind !== 'integer' || this.drawing.has(column)) return;
      const count = inserts.reduce((sum, write) => sum + Number(write.values[index] === undefined), 0);
      const sql = `select string_agg((${column.defaultSql})::text, ',') from generate_series(1, ${count})`;
      if (count) this.drawing.set(column, this.session.queryAside(sql));
    });
  }

  /** `inserts` are all of one table. */
  fill(inserts: Write[]): void {
    this.startDrawing(inserts);
    inserts[0].reader.table.columns.forEach((column, index) => {
      if (column.generated === 'computed') return;
      if (column.sequence && column.type.kind === 'integer') {
        this.number(inserts, column, index, column.type.bytes);
        return;
      }
      const lacking = inserts.filter((write) => write.values[index] === undefined);
      const values = lacking.length && column.volatileDefault ? this.evaluate(column, lacking.length) : null;
      lacking.forEach((write, at) => {
        write.values[index] = values ? values[at] : this.constant(column);
      });
    });
  }

  noteWritten(write: Write): void {
    if (!this.highest.size) return;
    for (const [column, value] of this.explicit.get(write) ?? []) raise(this.highestWritten, column, value);
  }

  /** Moves each sequence past the explicit values that were written. A rollback does not undo these. */
  sequenceMoves(): string[] {
    return [...this.highestWritten].map(([{ sequence }, value]) => {
      const name = quoteText(sequence as string);
      return `select setval(${name}, least(${value}, seqmax)) from ${sequence}, pg_sequence
        where seqrelid = ${name}::regclass and seqincrement > 0 and last_value <= ${value}`;
    });
  }

  private number(inserts: Write[], column: TargetColumn, index: number, bytes: number): void {
    const drawn = this.drawing.get(column)?.wait()[0][0]?.split(',') ?? [];
    this.drawing.delete(column);
    if (!this.useSequences) raise(this.highest, column, 2n ** BigInt(bytes * 8 - 1) - PREVIEW_IDS);
    let next = 0;
    for (const write of inserts) {
      let explicit = write.values[index];
      if (explicit === undefined) {
        // The sequence has not yet moved past this run's explicit values, so it could repeat one.
        const highest = this.highest.get(column);
        const value = drawn[next++];
        if (highest !== undefined && (value === undefined || BigInt(value) <= highest)) explicit = String(highest + 1n);
        write.values[index] = explicit ?? value;
      }
      if (explicit) {
        raise(this.highest, column, BigInt(explicit));
        this.explicit.set(write, [...(this.explicit.get(write) ?? []), [column, BigInt(explicit)]]);
      }
    }
  }

  constant(column: TargetColumn): Value {
    if (column.defaultSql === null) return null;
    if (!this.constants.has(column)) this.constants.set(column, this.evaluate(column, 1)[0]);
    return this.constants.get(column) as Value;
  }

  private evaluate(column: TargetColumn, count: number): Value[] {
    const value = `(${column.defaultSql})::${column.sqlType}::text`;
    return this.session.query(`select ${value} from generate_series(1, $1::int)`, [String(count)]).map((row) => row[0]);
  }
}

function raise(highest: Map<TargetColumn, bigint>, column: TargetColumn, value: bigint): void {
  if (value > (highest.get(column) ?? value - 1n)) highest.set(column, value);
}
