import type { Completion } from '@codemirror/autocomplete';
import { API_GLOBALS, API_MEMBERS, type ApiKind, PARSER_RESULT } from '@/lib/scripts/api-reference';
import type { Vocabulary } from '@/lib/scripts/library/vocabulary';
import type { StagingColumn } from '@/lib/staging/types';
import { SCRIPT_KINDS, type ScriptKind } from '../script-kinds';

export interface ScriptSubject {
  kind: ScriptKind;
  columns?: StagingColumn[];
  /** The table of `target`, or of `current`. */
  table?: string;
}

/** What an expression stands for: a kind of object, and the table whose fields it has. */
interface Meaning {
  kind: ApiKind;
  table?: string | null;
}

const NAME = '[\\p{L}\\p{N}_$]';
export const WORD = new RegExp(`^${NAME}*$`, 'u');
const MEMBER = new RegExp(`((?:${NAME}+\\.)+)(${NAME}*)$`, 'u');
const QUOTED_ARGUMENT = new RegExp(`(?:(${NAME}+)\\.)?(\\w+)\\(\\s*['"]([\\w.]*)$`, 'u');
const QUERIES = /^Glide(Record|Aggregate)$/;
const TAKES_FIELD = /^(add(Null|NotNull)?Query|[gs]et(Display)?Value|get|getElement|orderBy(Desc)?|groupBy)$/;

const named = (labels: string[]): Completion[] => labels.map((label) => ({ label }));

/** What can follow `before`, the script up to the cursor, and how many typed characters that replaces. */
export function suggest(
  before: string,
  subject: ScriptSubject,
  vocabulary: Vocabulary,
): { typed: number; options: Completion[]; inText: boolean } {
  const fieldsOf = (table: string | null | undefined) =>
    table && Object.hasOwn(vocabulary.tables, table) ? vocabulary.tables[table] : [];

  function meaningOf([first, ...further]: string[]): Meaning | null {
    let meaning = variableMeaning(first, before, subject);
    for (const name of further) {
      const field = fieldsOf(meaning?.table).find((each) => each.name === name);
      if (meaning?.kind === 'source') meaning = { kind: 'text' };
      else meaning = field || name === 'sys_id' ? { kind: 'GlideElement', table: field?.refersTo } : null;
    }
    return meaning;
  }

  function fields(meaning: Meaning | null): Completion[] {
    if (meaning?.kind === 'source') {
      return (subject.columns ?? []).map(({ name, label }) => ({ label: name, detail: label, boost: 1 }));
    }
    const own = fieldsOf(meaning?.table).map(({ name, type, refersTo }) => ({
      label: name,
      detail: refersTo ? `→ ${refersTo}` : type,
      boost: 1,
    }));
    return own.length > 0 && !own.some(({ label }) => label === 'sys_id') ? [...own, { label: 'sys_id' }] : own;
  }

  const line = before.slice(before.lastIndexOf('\n') + 1).slice(-200);
  const [, owner, method, quoted] = QUOTED_ARGUMENT.exec(line) ?? [];
  if (method) {
    let options: Completion[] = [];
    if (QUERIES.test(method)) options = named(Object.keys(vocabulary.tables));
    else if (method === 'getProperty') options = named(vocabulary.properties);
    else if (owner && TAKES_FIELD.test(method)) options = fields(meaningOf([owner]));
    return { typed: quoted.length, options, inText: true };
  }
  const [, path, member] = MEMBER.exec(line) ?? [];
  const isParser = subject.kind === 'parser';
  if (isParser && path === 'result.') return { typed: member.length, options: signed(PARSER_RESULT), inText: false };
  if (path) {
    const meaning = meaningOf(path.slice(0, -1).split('.'));
    return { typed: member.length, options: [...fields(meaning), ...members(meaning)], inText: false };
  }
  const typed = /[\w$]*$/.exec(line)?.[0].length ?? 0;
  const start = line.slice(0, line.length - typed);
  if (/addQuery\(.*\)\.$/.test(start))
    return { typed, options: members({ kind: 'GlideQueryCondition' }), inText: false };
  const api = isParser ? API_GLOBALS.filter((name) => !QUERIES.test(name)) : [...API_GLOBALS, ...vocabulary.includes];
  const globals = [...SCRIPT_KINDS[subject.kind].variables, ...api];
  return { typed, options: start.endsWith('.') ? [] : named(globals), inText: false };
}

function variableMeaning(name: string, before: string, { table }: ScriptSubject): Meaning | null {
  if (['target', 'current', 'previous'].includes(name)) return { kind: 'GlideRecord', table };
  const made = [
    ...before.matchAll(/([\w$]+)\s*=\s*(?:new\s+(\w+)\(\s*(?:['"]([^'"]*))?|[\w$]+\.addQuery\()/g),
  ].findLast((match) => match[1] === name);
  const kind = made ? (made[2] ?? 'GlideQueryCondition') : name;
  return Object.hasOwn(API_MEMBERS, kind) ? { kind: kind as ApiKind, table: made?.[3] } : null;
}

function members(meaning: Meaning | null): Completion[] {
  return signed(meaning ? API_MEMBERS[meaning.kind] : []);
}

function signed(signatures: string[]): Completion[] {
  return signatures.map((signature) => {
    const [label, parameters] = signature.split(/(?=\()/);
    return { label, detail: parameters };
  });
}
