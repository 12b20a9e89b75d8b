import type { MapDefinition } from '@/lib/maps/schema';
import type { TargetColumn, TargetTable } from '@/lib/targets/types';
import { targetIndex } from '@/lib/transform/map-names';
import type { Row } from '@/lib/transform/row';
import type { RowScripts, ScriptAnswer } from '@/lib/transform/script-hooks';
import { scriptCell } from '../glide/script-cell';
import type { ScriptValue } from '../glide/wire';
import type { FieldAnswer } from '../types';
import { type ScriptCaller, sentence } from './script-caller';
import type { Setup, Verdict } from './wire';

/** What each script's variables mean for its row and its run. */
export class MapScripts implements RowScripts {
  readonly watchesSaves: boolean;
  private readonly hasRules: Record<'before' | 'after', boolean>;
  private readonly columns: TargetColumn[];
  /** The row on which a field script set `ignore`. */
  private toIgnore: Row | null = null;
  /** The row whose write is the engine's own, and not a script's `target.update()`, which runs the rules itself. */
  private savedByEngine: Row | null = null;

  constructor(
    private readonly map: MapDefinition,
    private readonly table: TargetTable,
    private readonly setup: Setup,
    private readonly caller: ScriptCaller,
    private readonly answers: FieldAnswer[] | null,
  ) {
    const has = (when: string) => setup.rules.some((rule) => rule.table === table.name && rule.when === when);
    this.hasRules = { before: has('before'), after: has('after') };
    this.watchesSaves = this.hasRules.after || setup.events.onAfter !== undefined;
    this.columns = map.fields.map(({ target }) => table.columns[targetIndex(table, target)]);
  }

  start(): boolean {
    const verdict = this.setup.events.onStart && this.caller.once('onStart');
    this.failRunIf(verdict);
    return !verdict?.ignore;
  }

  field(index: number, row: Row): ScriptAnswer {
    const { coalesce, target } = this.map.fields[index];
    const verdict = this.caller.field(row, index, coalesce || this.map.fallbackKeys.includes(target));
    if (verdict === null) return undefined;
    const given = typeof verdict === 'string' ? verdict : verdict.answer;
    this.answers?.push({ row: row.row, field: index, text: typeof given === 'object' ? given.text : (given ?? null) });
    if (typeof verdict === 'string') return verdict;
    this.failRowIf(verdict, row);
    if (verdict.ignore) this.toIgnore = row;
    return verdict.answer === undefined || verdict.failedIn
      ? undefined
      : this.answerFor(this.columns[index], verdict.answer);
  }

  beforeFields(row: Row): boolean {
    if (this.toIgnore === row) return ignored(row, null, 'A field script');
    const verdict = this.setup.events.onBefore && this.caller.event(row, 'onBefore');
    this.failRunIf(verdict);
    if (verdict) pass(verdict, row);
    return !verdict?.ignore || ignored(row, verdict, 'An onBefore script');
  }

  beforeCreate(row: Row, kind: 'record' | 'choice', name: string, value: string): 'create' | 'ignore' | 'reject' {
    const when = kind === 'record' ? 'onForeignInsert' : 'onChoiceCreate';
    const verdict = this.setup.events[when] && this.caller.event(row, when, { name, value });
    if (verdict) pass(verdict, row);
    if (verdict?.failedIn || row.hasFaults) return 'reject';
    return verdict?.ignore ? 'ignore' : 'create';
  }

  rejected(row: Row, name: string, value: string): void {
    const verdict = this.setup.events.onReject && this.caller.event(row, 'onReject', { name, value });
    if (verdict) pass(verdict, row);
  }

  afterFields(row: Row): boolean {
    if (this.toIgnore === row) return ignored(row, null, 'A field script');
    const verdict = this.setup.events.map && this.caller.event(row, 'map');
    if (verdict) this.failRowIf(verdict, row);
    return !verdict?.ignore || ignored(row, verdict, 'The map script');
  }

  beforeSave(row: Row): void {
    this.savedByEngine = row;
    const refusal = this.hasRules.before && this.caller.rules(row, 'before')?.refusal;
    if (refusal) row.faults.push({ state: 'error', reason: 'policy', message: sentence(refusal) });
  }

  afterSave(row: Row): void {
    const isWritten = this.savedByEngine === row && (row.state === 'inserted' || row.state === 'updated');
    if (this.hasRules.after && isWritten) this.caller.rules(row, 'after');
    const verdict = this.setup.events.onAfter && this.caller.event(row, 'onAfter');
    this.failRunIf(verdict);
    if (verdict) pass(verdict, row);
  }

  complete(): void {
    this.failRunIf(this.setup.events.onComplete && this.caller.once('onComplete'));
  }

  private answerFor(column: TargetColumn, answer: ScriptValue): ScriptAnswer {
    const table =
      column.name === this.table.primaryKey && !column.reference ? this.table.name : column.reference?.table;
    const isId = typeof answer !== 'string' && answer.type === 'record' && answer.table === table;
    return isId ? { recordId: answer.text } : scriptCell(answer, column.type);
  }

  private failRunIf(verdict: Verdict | null | undefined): void {
    if (verdict?.failedIn) throw this.caller.failRun(verdict.failedIn, reasonOf(verdict));
  }

  private failRowIf(verdict: Verdict, row: Row): void {
    if (verdict.failedIn) row.faults.push({ state: 'error', reason: 'script', message: reasonOf(verdict) });
    pass(verdict.failedIn ? { ...verdict, errorMessage: '' } : verdict, row);
  }
}

function reasonOf({ failedIn, errorMessage }: Verdict): string {
  return sentence(`${failedIn} set error${errorMessage ? `: ${errorMessage}` : ''}`);
}

/** Passes on what a script had to say. */
function pass({ statusMessage, errorMessage, response }: Verdict, row: Row): void {
  if (statusMessage) row.say(sentence(statusMessage));
  if (errorMessage) row.say(sentence(errorMessage));
  if (response) row.response = response;
}

function ignored(row: Row, verdict: Verdict | null, by: string): false {
  if (!verdict?.statusMessage) row.say(`${by} ignored the row.`);
  return false;
}
