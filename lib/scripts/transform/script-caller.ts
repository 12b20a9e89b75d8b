import { RowgateError } from '@/lib/errors';
import type { Row } from '@/lib/transform/row';
import type { StandardSettings } from '../glide/standard-host';
import { storableText } from '../log/script-log';
import { TIME_LIMITS } from '../sandbox/limits';
import type { Sandbox } from '../sandbox/sandbox';
import { ScriptError } from '../sandbox/script-error';
import type { RowView } from './row-view';
import type { Action, NewRow, ScriptEvent, Setup, TransformGuest, Verdict } from './wire';

type Call = (action: Action, cells: NewRow) => Verdict | string | null;

/** Calls into a map's sandbox, and turns what its scripts throw into a row's fault or the run's failure. */
export class ScriptCaller {
  /** The row that log lines belong to, or 0. */
  loggedRow = 0;
  private action: Action = 'insert';

  constructor(
    private readonly sandbox: Sandbox<TransformGuest>,
    private readonly setup: Setup,
    private readonly view: RowView,
    private readonly log: StandardSettings['log'],
    private readonly isPreview: boolean,
  ) {
    sandbox.call(TIME_LIMITS.once, 'setUp', setup);
  }

  /** onStart or onComplete. A throw fails the run. */
  once(when: ScriptEvent): Verdict | null {
    this.loggedRow = 0;
    const isStart = when === 'onStart';
    if (!isStart) this.view.conclude();
    const limit = this.isPreview ? TIME_LIMITS.preview : TIME_LIMITS.once;
    try {
      return this.sandbox.call(limit, 'event', when, isStart ? null : this.action, null);
    } catch (error) {
      throw this.runFailure(error);
    }
  }

  field(row: Row, index: number, isKey: boolean): Verdict | string | null {
    return this.call(row, false, (action, cells) =>
      this.sandbox.call(this.limit, 'field', index, isKey ? null : action, cells),
    );
  }

  event(row: Row, when: ScriptEvent, created?: { name: string; value: string }): Verdict | null {
    const run: Call = (action, cells) => this.sandbox.call(this.limit, 'event', when, action, cells, created);
    return this.call(row, when === 'onAfter' || when === 'onReject', run) as Verdict | null;
  }

  rules(row: Row, when: 'before' | 'after'): Verdict | null {
    const run: Call = (action, cells) => this.sandbox.call(this.limit, 'rules', when, action, cells);
    return this.call(row, when === 'after', run) as Verdict | null;
  }

  /** Logs why the run fails, and gives the error that ends it. */
  failRun(script: string, message: string): RowgateError {
    this.log('error', script, message);
    return new RowgateError('invalid', this.loggedRow ? `Row ${this.loggedRow}: ${message}` : message);
  }

  private get limit() {
    return this.isPreview ? TIME_LIMITS.preview : TIME_LIMITS.row;
  }

  /** A concluded row can no longer become an error, so a throw then fails the run. */
  private call(row: Row, isConcluded: boolean, run: Call): Verdict | string | null {
    const { view } = this;
    let cells: NewRow = null;
    if (view.row !== row) {
      view.moveTo(row);
      this.loggedRow = row.row;
      cells = this.setup.named.map((place) => view.cell(place));
    }
    if (isConcluded) view.conclude();
    this.action = row.record === null || row.savedAs === 'inserted' ? 'insert' : 'update';
    try {
      return run(this.action, cells);
    } catch (error) {
      if (!(error instanceof ScriptError) || error.fatal || isConcluded) throw this.runFailure(error);
      const message = sentence(error.message);
      this.log('error', error.place?.script ?? 'Rowgate', message);
      row.faults.push({ state: 'error', reason: 'script', message });
      return null;
    }
  }

  private runFailure(error: unknown): unknown {
    return error instanceof ScriptError
      ? this.failRun(error.place?.script ?? 'Rowgate', sentence(error.message))
      : error;
  }
}

const LONGEST_MESSAGE = 2000;

/** A script's words as part of a row's message, which PostgreSQL must be able to store. */
export function sentence(text: string): string {
  const storable = storableText(text.trim(), LONGEST_MESSAGE);
  return /[.!?…]$/.test(storable) ? storable : `${storable}.`;
}
