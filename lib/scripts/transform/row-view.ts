import { RowgateError } from '@/lib/errors';
import { cellText } from '@/lib/staging/types';
import { cleanText } from '@/lib/targets/key-text';
import type { TargetTable, Value } from '@/lib/targets/types';
import type { RecordStore, Values } from '@/lib/transform/record-store';
import { Row } from '@/lib/transform/row';
import { saveRecord } from '../glide/records-host';
import type { RecordsHost } from '../glide/wire';
import type { ROW_FACTS, RunFacts, TargetValues, TransformHost } from './wire';

/** The row that scripts see as `source` and `target`. */
export class RowView {
  /** Before the first row, one with no data. */
  row = new Row(0, []);
  /** Whether the row has its final state, after which `target` is the record as it is stored. */
  isConcluded = false;
  private before: Values | null = null;
  /** What a script has set on a concluded row's target. Only `target.update()` saves it. */
  private lateDraft: Values = [];

  constructor(
    private readonly store: RecordStore,
    private readonly table: TargetTable,
    private readonly facts: RunFacts,
  ) {}

  moveTo(row: Row): void {
    this.row = row;
    this.isConcluded = false;
  }

  conclude(): void {
    if (this.isConcluded) return;
    this.isConcluded = true;
    this.lateDraft = [];
  }

  cell(place: number): string {
    return cleanText(cellText(this.row.cells[place]));
  }

  host(records: RecordsHost): TransformHost {
    return {
      cell: (place) => this.cell(place),
      setCell: (place, text) => {
        const { row } = this;
        if (row.cells[place] !== undefined && cleanText(String(text)) === this.cell(place)) return;
        row.cells[place] = String(text);
        row.changedCells ??= [];
        row.changedCells.push(place);
      },
      rowFact: (name) => this.rowFacts()[name as (typeof ROW_FACTS)[number]],
      target: () => this.target(),
      setTarget: (place, value, asDisplayed) => {
        const stored = records.convert(this.table.name, place, value, asDisplayed);
        this.draft()[place] = stored;
        return stored;
      },
      saveTarget: () => this.saveTarget(),
    };
  }

  private draft(): Values {
    return this.isConcluded ? this.lateDraft : this.row.draft;
  }

  private target(): TargetValues {
    const { row, table } = this;
    const stored = this.isConcluded && row.targetId !== null ? this.store.read(table, row.targetId) : row.record;
    const draft = this.draft();
    const unsaved = stored ?? (this.isConcluded ? row.draft : []);
    return {
      values: table.columns.map((_, place) => (draft[place] === undefined ? (unsaved[place] ?? null) : draft[place])),
      stored: stored as Value[] | null,
      before: (row.savedAs ? this.before : row.record) as Value[] | null,
    };
  }

  private saveTarget(): Value[] {
    const { row, table } = this;
    if (row.row === 0 || (row.hasFaults && row.targetId === null) || (this.isConcluded && row.targetId === null)) {
      throw new RowgateError('invalid', 'The row has no record for target.update() to save.');
    }
    const saved = saveRecord(this.store, table, row.targetId, this.draft());
    this.draft().fill(undefined);
    if (this.isConcluded) return saved;
    if (!row.savedAs) this.before = row.record;
    row.savedAs ??= row.targetId === null ? 'inserted' : 'updated';
    row.targetId = saved[table.columns.findIndex(({ name }) => name === table.primaryKey)];
    row.record = saved;
    return saved;
  }

  private rowFacts(): Record<(typeof ROW_FACTS)[number], string> {
    const { row, facts } = this;
    return {
      sys_id: `${facts.importSet.number}-${row.row}`,
      sys_import_row: String(row.row - 1),
      sys_import_set: facts.importSet.sys_id,
      sys_import_state: this.isConcluded ? row.state : 'pending',
      sys_import_state_comment: row.message ?? '',
      sys_target_sys_id: row.targetId ?? '',
      sys_target_table: this.table.name,
      sys_transform_map: facts.map.sys_id,
    };
  }
}
