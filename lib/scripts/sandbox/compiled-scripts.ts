import { RowgateError } from '@/lib/errors';
import { parseScript } from './parse-script';
import { prepareScript } from './prepare-script';
import type { ScriptPlace } from './script-error';
import type { ScriptSource, Thrown } from './wire';

const FRAME = /script#(\d+)(?::(\d+):(\d+))?/;
const SERVICENOW_GLOBAL = /^'(Glide\w*|sn_\w+|Packages|XML\w+|Promise|[A-Z]\w*Utils?)' is not defined/;

/** Remembers each script that a sandbox has compiled, to tell users where a throw came from. */
export class CompiledScripts {
  private readonly scripts: { name: string; lines: string[] }[] = [];

  /** A script that does not parse becomes one that throws, on the line at fault. */
  add(source: ScriptSource): { code: string; fileName: string } {
    if (typeof source.code !== 'string') throw new RowgateError('invalid', 'A script must be text.');
    const parsed = parseScript(source.code);
    const code =
      'program' in parsed
        ? prepareScript(source, parsed.program)
        : `${'\n'.repeat(parsed.problem.line - 1)}(() => { throw new SyntaxError(${JSON.stringify(parsed.problem.message)}) })`;
    return { code, fileName: `script#${this.scripts.push({ name: source.name, lines: code.split('\n') }) - 1}` };
  }

  explain({ name, message, stack }: Thrown): { place: ScriptPlace | null; detail: string } {
    const [, index, line, column] = FRAME.exec(stack) ?? [];
    const script = this.scripts[Number(index)];
    let detail = message;
    if (script && /^not a (function|constructor)$/.test(message)) {
      const callee = /[\w$.]+$/.exec(script.lines[Number(line) - 1]?.slice(0, Number(column) - 1) ?? '')?.[0];
      if (callee) detail = `${callee.replace(/^\./, '')} is ${message}`;
    }
    const lacking = name === 'ReferenceError' && SERVICENOW_GLOBAL.exec(message)?.[1];
    if (lacking) detail = `Rowgate has no API or active script include named ${lacking}.`;
    else if (name !== 'Error') detail = `${name}: ${detail}`;
    return { place: script ? { script: script.name, line: line ? Number(line) : null } : null, detail };
  }
}
