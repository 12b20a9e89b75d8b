import { compile, scope } from '../../sandbox/guest/bridge';
import type { BusinessRule } from '../../types';
import { STATE } from './glide-query';
import { type GlideRecord, recordOn } from './glide-record';
import { errorMessages, log } from './gs';

const DEEPEST = 10;

interface CompiledRule extends BusinessRule {
  holds?: () => unknown;
  run?: () => unknown;
}

let rules: CompiledRule[] = [];
const running: { rule: CompiledRule; record: GlideRecord }[] = [];

export function useBusinessRules(all: BusinessRule[]): void {
  rules = all;
}

/** Runs the table's rules on a record. Answers why, if one of them aborts. */
export function runRules(
  record: GlideRecord,
  when: BusinessRule['when'],
  operation: 'insert' | 'update',
): string | null {
  const state = record[STATE];
  if (!state.runsRules) return null;
  for (const rule of rules) {
    if (rule.table !== state.table.name || rule.when !== when) continue;
    if (!(operation === 'insert' ? rule.onInsert : rule.onUpdate) || isRunning(rule, record)) continue;
    const said = runRule(rule, record, operation);
    if (state.aborted && when === 'before') return [`The business rule “${rule.name}” refused it.`, ...said].join(' ');
  }
  return null;
}

/** A rule that saves its own record does not set itself off again. */
function isRunning(rule: CompiledRule, record: GlideRecord): boolean {
  const { id } = record[STATE].loaded();
  return running.some(
    (outer) => outer.rule === rule && (outer.record === record || (id !== null && outer.record[STATE].id === id)),
  );
}

function runRule(rule: CompiledRule, record: GlideRecord, operation: 'insert' | 'update'): string[] {
  if (running.length === DEEPEST) {
    throw new Error(`Business rules set each other off more than ${DEEPEST} deep. Give "${rule.name}" a condition.`);
  }
  const name = `Business rule ${rule.name}`;
  const condition = rule.condition.replace(/[\s;]+$/, '') || 'true';
  rule.holds ??= compile({ name: `${name} (condition)`, code: `return !!(${condition}\n)`, shares: 'none' });
  rule.run ??= compile({ name, code: rule.script, shares: 'none' });

  const state = record[STATE];
  const outer = { current: scope.current, previous: scope.previous };
  const [outerMessages, outerOperation] = [errorMessages.collected, state.operation];
  const said: string[] = [];
  scope.current = record;
  scope.previous = operation === 'insert' ? null : recordOn(state.previous());
  errorMessages.collected = said;
  state.operation = operation;
  state.aborted = false;
  running.push({ rule, record });
  try {
    if (rule.holds()) rule.run();
    return said;
  } finally {
    running.pop();
    Object.assign(scope, outer);
    errorMessages.collected = outerMessages;
    state.operation = outerOperation;
  }
}

/** A script's own insert or update. Answers the record's id, or null if a rule aborts. */
export function saveWithRules(record: GlideRecord): string | null {
  const state = record[STATE].loaded();
  const operation = state.id === null ? 'insert' : 'update';
  if (operation === 'update' && !state.hasUnsaved()) return state.id;
  const refusal = runRules(record, 'before', operation);
  if (refusal) {
    log.warn(`A ${state.table.name} record was not saved. ${refusal}`);
    return null;
  }
  state.write();
  runRules(record, 'after', operation);
  // The rules that are still running on this record go on comparing with what it was.
  if (!running.some((outer) => outer.record === record)) state.before = state.stored;
  return state.id;
}
