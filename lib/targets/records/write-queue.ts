import type { Value } from '../types';
import type { Defaults } from './defaults';
import { explainRefusal, failUnlessAboutRecord } from './refusals';
import {
  type Attempt,
  type BlockingSession,
  COUNT_MISMATCH,
  LOCK_TIMED_OUT,
  type Pending,
  type Refusal,
} from './session';
import type { TableReader } from './table-reader';
import type { Write } from './write';
import { groupWrites, noteReturned, type WriteGroup } from './write-statements';

interface Batch {
  writes: Write[];
  groups: WriteGroup[];
}

/**
 * Sends writes in batches, with the result of sending them one by one. A batch is sealed, then sent, then
 * settled, so that the database works on one batch while the engine decides the next.
 */
export class WriteQueue {
  private queued: Write[] = [];
  private sealed: Batch | null = null;
  private sent: (Batch & { attempt: Pending<Attempt> }) | null = null;

  constructor(
    private readonly session: BlockingSession,
    private readonly defaults: Defaults,
    private readonly onSettled: (write: Write) => void,
    private readonly isPreview: boolean,
  ) {}

  add(write: Write): void {
    this.queued.push(write);
  }

  /** Starts on what sealing will wait for. Add no write between this and `seal`. */
  prepareToSeal(): void {
    for (const inserts of insertsByTable(this.queued)) this.defaults.startDrawing(inserts);
  }

  seal(): void {
    if (!this.queued.length) return;
    if (this.sealed) this.send();
    const writes = this.queued;
    this.queued = [];
    for (const inserts of insertsByTable(writes)) this.defaults.fill(inserts);
    this.sealed = { writes, groups: groupWrites(writes) };
  }

  /** Settles the batch under way and sends the sealed one. */
  send(): void {
    const { sent, sealed } = this;
    const answer = sent?.attempt.wait();
    if (sent && answer && 'refusal' in answer) this.retryInParts(sent, answer.refusal);
    else if (sent && answer && 'rows' in answer) this.readBack(sent, answer.rows);
    this.sealed = null;
    this.sent = sealed && { ...sealed, attempt: this.start(sealed.groups) };
    for (const write of sent?.writes ?? []) this.onSettled(write);
  }

  flush(): void {
    this.seal();
    while (this.sealed || this.sent) this.send();
  }

  private start(groups: WriteGroup[]): Pending<Attempt> {
    return this.session.attempt(groups.map((group) => group.statement));
  }

  /** Works through a refused batch in row order, in parts that shrink at a refusal and grow after a success. */
  private retryInParts(batch: Batch, firstRefusal: Refusal): void {
    const { writes } = batch;
    let refusal: Refusal | null = firstRefusal;
    let part = batch;
    let returned: Value[][] = [];
    let locked = false;
    let suspect: Write | undefined;
    let size = writes.length;
    for (let done = 0, lastRefused = -1; ; ) {
      // A run is writing the same records. The preview shows what it decided, without the database's verdict.
      if (refusal?.code === LOCK_TIMED_OUT && this.isPreview) return;
      if (refusal) failUnlessAboutRecord(part.groups[refusal.statement].writes[0].reader.table, refusal);
      if (!refusal) {
        this.readBack(part, returned);
        done += part.writes.length;
        size = Math.max(size, part.writes.length * 2);
      } else if (refusal.code === COUNT_MISMATCH && !locked) {
        this.lockAndReread(writes.slice(done));
        locked = true;
      } else if (part.writes.length === 1) {
        part.writes[0].fault = explainRefusal(this.session, part.writes[0], refusal);
        // The next bad row is likely about as far on as this one was.
        size = 2 * (done - lastRefused) - 1;
        lastRefused = done++;
      } else {
        suspect = blamedWrite(part.groups[refusal.statement], refusal);
        if (!suspect) size = Math.ceil(part.writes.length / 2);
      }
      if (done === writes.length) return;
      const beforeSuspect = suspect ? writes.indexOf(suspect, done) - done : -1;
      const next = writes.slice(done, done + (beforeSuspect < 0 ? size : Math.max(beforeSuspect, 1)));
      part = { writes: next, groups: groupWrites(next) };
      const answer = this.start(part.groups).wait();
      refusal = 'refusal' in answer ? answer.refusal : null;
      returned = 'rows' in answer ? answer.rows : [];
    }
  }

  /** Another transaction changed some record after it was read. What is overwritten is what stands now. */
  private lockAndReread(writes: Write[]): void {
    for (const group of byTable(writes.filter((write) => write.before))) {
      const ids = group.map((write) => write.recordId);
      const fresh = new Map(group[0].reader.byIds(ids, { lock: true }).map((record) => [record.id, record]));
      for (const write of group) write.before = fresh.get(write.recordId) ?? write.before;
    }
  }

  private readBack({ writes, groups }: Batch, returned: Value[][]): void {
    noteReturned(groups, returned);
    if (!writes.some((write) => write.reader.mayAlterValues)) return;
    for (const group of byTable(writes.filter((write) => write.kind !== 'delete'))) {
      const ids = group.map((write) => write.recordId);
      const stored = new Map(group[0].reader.byIds(ids, { whole: true }).map((record) => [record.id, record.values]));
      for (const write of group) write.adopt(stored.get(write.recordId) ?? write.merged());
    }
  }
}

/** COPY names the line that it refused, in whatever language: the first number after the table's name. */
function blamedWrite({ writes, statement }: WriteGroup, { where }: Refusal): Write | undefined {
  const line = statement.copy && /^COPY [^,]+, \D*(\d+)/m.exec(where ?? '')?.[1];
  return line ? writes[Number(line) - 1] : undefined;
}

function insertsByTable(writes: Write[]): Write[][] {
  return byTable(writes.filter((write) => write.kind === 'insert'));
}

function byTable(writes: Write[]): Write[][] {
  const groups = new Map<TableReader, Write[]>();
  for (const write of writes) {
    const group = groups.get(write.reader);
    if (group) group.push(write);
    else groups.set(write.reader, [write]);
  }
  return [...groups.values()];
}
