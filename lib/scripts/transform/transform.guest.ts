// Runs inside QuickJS: one map's scripts, and the variables that ServiceNow gives them.
import { runRules } from '../glide/guest/business-rules';
import { type GlideRecord, recordOn } from '../glide/guest/glide-record';
import { installRecordsApi } from '../glide/guest/records-api';
import { scriptValue } from '../glide/guest/script-value';
import { tableNamed } from '../glide/guest/tables';
import { textOf } from '../glide/guest/values';
import { compile, scope, serve } from '../sandbox/guest/bridge';
import { createSource, factsRecord, type SourceRow } from './guest/source-row';
import { TargetState } from './guest/target-state';
import type { Action, NewRow, Setup, TransformGuest, Verdict } from './wire';

interface Script {
  name: string;
  run(): unknown;
}

let fields: (Script | null)[];
let events: Record<string, Script[]>;
let row: SourceRow;
let targetState: TargetState;
let target: GlideRecord;
let response: Record<string, unknown> | null = null;

function setUp(setup: Setup): void {
  const compiled = (source: NonNullable<Setup['fields'][number]>) => ({ name: source.name, run: compile(source) });
  row = createSource(setup);
  targetState = new TargetState(tableNamed(setup.map.target_table));
  target = recordOn(targetState);
  Object.assign(scope, { map: factsRecord('map', setup.map), import_set: factsRecord('import_set', setup.importSet) });
  // Made on first use, so that a row whose scripts leave it alone has nothing to send.
  Object.defineProperty(scope, 'response', {
    get: () => {
      response ??= {};
      return response;
    },
    // Scripts also use the name for variables of their own, which are no part of the reply.
    set: (value) => Object.defineProperty(scope, 'response', { value, writable: true }),
    configurable: true,
  });
  prepare(null, null);
  installRecordsApi(setup.rules);
  fields = setup.fields.map((source) => source && compiled(source));
  events = Object.fromEntries(Object.entries(setup.events).map(([when, all]) => [when, all.map(compiled)]));
}

function prepare(action: Action | null, cells: NewRow): void {
  if (cells) {
    row.moveTo(cells);
    response = null;
    targetState.runsRules = true;
  }
  targetState.isStale = true;
  scope.source = row.source;
  scope.target = target;
  scope.action = action ?? undefined;
  scope.isUpdate = action === 'update';
  scope.answer = undefined;
  scope.ignore = false;
  scope.error = false;
  scope.error_message = '';
  scope.status_message = '';
}

/** `error` must be true itself, because scripts also use that name for what they have caught. */
const isSet = (flag: unknown) => flag === true || flag === 'true';

function verdictOf(script: Script | undefined): Verdict | null {
  const { ignore, error, error_message, status_message } = scope;
  if (!(ignore || error || error_message || status_message || response)) return null;
  return {
    ignore: isSet(ignore) || undefined,
    failedIn: isSet(error) ? script?.name : undefined,
    errorMessage: textOf(error_message),
    statusMessage: textOf(status_message),
    response: response ?? undefined,
  };
}

serve<TransformGuest>({
  setUp,
  field(index, action, cells) {
    const script = fields[index] as Script;
    prepare(action, cells);
    const returned = script.run();
    const given = scope.answer === undefined ? returned : scope.answer;
    const answer = given === undefined ? undefined : scriptValue(given);
    const verdict = verdictOf(script);
    return verdict === null && typeof answer === 'string' ? answer : Object.assign(verdict ?? {}, { answer });
  },
  event(when, action, cells, created) {
    prepare(action, cells);
    if (when === 'onStart') scope.target = undefined;
    const outer = created && { name: scope.name, value: scope.value };
    if (created) Object.assign(scope, created);
    try {
      let last: Script | undefined;
      for (last of events[when]) {
        last.run();
        if (isSet(scope.error) || (isSet(scope.ignore) && when !== 'onAfter' && when !== 'onComplete')) break;
      }
      return verdictOf(last);
    } finally {
      if (outer) Object.assign(scope, outer);
    }
  },
  rules(when, action, cells) {
    prepare(action, cells);
    const refusal = runRules(target, when, action);
    return refusal === null ? null : { refusal };
  },
});
