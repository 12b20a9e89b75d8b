import type { KeyPart } from '@/lib/targets/records/record-key';
import type { TargetTable } from '@/lib/targets/types';
import type { Row } from '../row';
import type { Field, RunContext, Step } from './step';

/**
 * Which keys the run's own rows give to a field that references are looked up by. Where a script or the database
 * works that field out, any key may yet come, and is taken to. If one never does, the run is made again without it.
 */
export class Supply {
  private mapped: Set<string> | undefined;
  private isUnforeseeable = false;
  private readonly assumed = new Set<string>();
  private readonly ofFailedRows = new Set<string>();
  private readonly ruledOut: Set<string>;

  /** `name` is the same for this field map in each pass of the run. */
  constructor(
    private readonly run: RunContext,
    readonly name: string,
    private readonly table: TargetTable,
    private readonly part: KeyPart,
  ) {
    this.ruledOut = new Set(run.job.unsupplied?.[name]);
  }

  has(key: string): boolean {
    this.mapped ??= this.readMapped();
    if (this.mapped.has(key)) return true;
    if (!this.isUnforeseeable || this.ruledOut.has(key)) return false;
    this.assumed.add(key);
    return true;
  }

  /** A row that fails has still supplied its key: what refers to it is unresolved, not unknown. */
  noteFailed(step: Step, row: Row): void {
    const value = step.table === this.table && row.draft[this.part.index];
    if (value) this.ofFailedRows.add(this.part.normalise(value));
  }

  /** The keys that were taken to come, but for those that a failed row had. */
  assumedKeys(): string[] {
    return [...this.assumed].filter((key) => !this.ofFailedRows.has(key));
  }

  private readMapped(): Set<string> {
    const keys = new Set<string>();
    for (const step of this.run.steps.filter(({ table }) => table === this.table)) {
      const field = step.fields.find((each) => each.index === this.part.index && each !== step.scriptedId);
      if (field && field.cell >= 0) this.addColumn(keys, field);
      else this.isUnforeseeable ||= field !== undefined || this.mayBeWorkedOut(step);
    }
    return keys;
  }

  private addColumn(keys: Set<string>, field: Field): void {
    for (const cell of this.run.set.columnToTransform(field.cell)) {
      const value = field.read(cell);
      if (typeof value === 'string') keys.add(this.part.normalise(value));
    }
  }

  private mayBeWorkedOut({ map }: Step): boolean {
    const { name, generated } = this.part.column;
    return generated === 'computed' || map.scripts.some(({ active, script }) => active && script.includes(name));
  }
}
