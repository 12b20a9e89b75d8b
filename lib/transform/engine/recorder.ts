import { encodeValue } from '@/lib/copy-text';
import { type ChangeBlock, encodeFields } from '@/lib/history/change-codec';
import type { HistoryPage } from '@/lib/history/history-writer';
import { decodeOutcomes, encodeOutcomes, type OutcomeBlock } from '@/lib/history/outcome-codec';
import { addCounts, type RowOutcome } from '@/lib/history/types';
import type { ScriptLog } from '@/lib/scripts/log/script-log';
import type { Pending } from '@/lib/targets/records/session';
import type { Workspace } from '@/lib/targets/records/workspace';
import type { Write } from '@/lib/targets/records/write';
import { copyLines, insertedColumns, updatedColumns } from '@/lib/targets/records/write-statements';
import type { Row } from '../row';
import type { HostLink } from '../thread/host-link';
import type { Step } from './step';

const BLOCKS_PER_PAGE = 12;
/** A slow run's progress is read from its outcomes, so they do not wait for a full page. */
const PAGE_EVERY_MS = 200;
const UNSAVED_PAGES = 2;
const LARGE_JOURNAL = 4000;

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

type Amendment = [row: number, change: (outcome: RowOutcome) => void];

/** Turns decided rows and settled writes into the run's history. */
export class Recorder {
  private readonly batches: { step: Step; rows: Row[]; lastWrite: Write | null }[] = [];
  /** The blocks whose rows have links waiting, in row order, with what the links have changed. */
  private readonly amendable = new Map<Step, { block: OutcomeBlock; amendments: Amendment[] }[]>();
  private readonly saves: Pending<void>[] = [];
  private page: HistoryPage = { outcomes: [], changes: [] };
  private sentAt = performance.now();
  private changeCount = 0;
  private blockCount = 0;

  constructor(
    private readonly workspace: Workspace,
    private readonly link: HostLink,
    readonly log: ScriptLog,
  ) {}

  /** The rows are recorded once the writes queued so far have settled. */
  add(step: Step, rows: Row[]): void {
    this.batches.push({ step, rows, lastWrite: this.workspace.lastWrite });
  }

  drain(): void {
    const outcomes: OutcomeBlock[] = [];
    while (this.batches.length && this.batches[0].lastWrite?.settled !== false) {
      const { step, rows } = this.batches.shift() as (typeof this.batches)[number];
      const block = encodeOutcomes(step.index, rows);
      addCounts(step.result.counts, block.counts);
      outcomes.push(block);
      if (!rows.some((row) => row.openFields?.length)) continue;
      const kept = this.amendable.get(step) ?? [];
      kept.push({ block, amendments: [] });
      this.amendable.set(step, kept);
    }
    this.save(outcomes);
    this.saveLog();
  }

  saveLog(): void {
    const lines = this.log.take();
    if (lines.length) this.link.start('saveLog', lines).wait();
  }

  /** For a script that writes many records between two batches. */
  drainIfLarge(): void {
    if (this.workspace.journal.length >= LARGE_JOURNAL && !this.workspace.isTentative) this.save([]);
  }

  /** Changes the outcome of a row that had a link waiting. */
  amend(step: Step, row: number, change: Amendment[1]): void {
    const kept = this.amendable.get(step) ?? [];
    let low = 0;
    for (let high = kept.length - 1; low < high; ) {
      const middle = Math.ceil((low + high) / 2);
      if (kept[middle].block.firstRow <= row) low = middle;
      else high = middle - 1;
    }
    kept[low]?.amendments.push([row, change]);
  }

  saveAmendments(step: Step): void {
    // Pages are stored side by side, and an amended block must not be overtaken by its first version.
    if (this.amendable.has(step)) this.finish();
    for (const { block, amendments } of this.amendable.get(step) ?? []) {
      if (!amendments.length) continue;
      const outcomes = decodeOutcomes(block);
      const byRow = new Map(outcomes.map((outcome) => [outcome.row, outcome]));
      for (const [row, change] of amendments) change(byRow.get(row) as RowOutcome);
      const amended = encodeOutcomes(step.index, outcomes);
      addCounts(step.result.counts, block.counts, -1);
      addCounts(step.result.counts, amended.counts);
      this.save([amended]);
    }
    this.amendable.delete(step);
  }

  /** Waits until everything is stored. */
  finish(): void {
    this.drain();
    this.sendPage();
    for (const save of this.saves.splice(0)) save.wait();
  }

  private save(outcomes: OutcomeBlock[]): void {
    const { page } = this;
    page.outcomes.push(...outcomes);
    page.changes.push(...this.takeChanges());
    const isFull = page.outcomes.length + page.changes.length >= BLOCKS_PER_PAGE;
    if (isFull || performance.now() - this.sentAt > PAGE_EVERY_MS) this.sendPage();
  }

  private sendPage(): void {
    if (!this.page.outcomes.length && !this.page.changes.length) return;
    this.saves.push(this.link.start('saveHistory', this.page));
    this.page = { outcomes: [], changes: [] };
    this.sentAt = performance.now();
    if (this.saves.length > UNSAVED_PAGES) this.saves.shift()?.wait();
  }

  private takeChanges(): ChangeBlock[] {
    const groups: { writes: Write[]; ordinals: number[] }[] = [];
    for (const write of this.workspace.journal.splice(0)) {
      let group = groups.find(({ writes }) => isAlike(writes[0], write));
      if (!group) {
        group = { writes: [], ordinals: [] };
        groups.push(group);
      }
      group.writes.push(write);
      group.ordinals.push(this.changeCount++);
    }
    return groups.map(({ writes, ordinals }) => changeBlock(this.blockCount++, writes, ordinals));
  }
}

function isAlike(a: Write, b: Write): boolean {
  return (
    a.reader === b.reader && a.kind === b.kind && a.origin.cause === b.origin.cause && a.origin.step === b.origin.step
  );
}

function changeBlock(sequence: number, writes: Write[], ordinals: number[]): ChangeBlock {
  const [{ kind, reader, origin }] = writes;
  const indexes = kind === 'update' ? updatedColumns(writes) : insertedColumns(reader.table);
  const lines = (lineOf: (write: Write) => string) => writes.map(lineOf).join('\n');
  const before = ({ before, values }: Write) =>
    encodeFields(
      indexes.map((index) => (kind === 'update' && values[index] === undefined ? undefined : before?.values[index])),
    );
  const after = ({ values }: Write) => encodeFields(indexes.map((index) => values[index]));
  const rows = writes.map((write) => write.origin.row);
  return {
    sequence,
    step: origin.step,
    target: reader.table.name,
    kind,
    cause: origin.cause,
    firstRow: rows.reduce((a, b) => Math.min(a, b)),
    lastRow: rows.reduce((a, b) => Math.max(a, b)),
    changeCount: writes.length,
    columns: indexes.map((index) => reader.table.columns[index].name),
    rows: rows.join('\n'),
    ordinals: ordinals.join('\n'),
    recordIds: lines((write) => encodeValue(write.recordId)),
    before: kind === 'insert' ? null : lines(before),
    after: kind === 'delete' ? null : kind === 'update' ? lines(after) : utf8.decode(copyLines(writes)),
  };
}
