// Runs inside QuickJS: the program's two ways to the host.
import type { Calls, ScriptSource, Thrown } from '../wire';
import { stackOfLastThrow } from './operators';

export const scope = globalThis as unknown as Record<string, unknown>;

const ask = scope.__host as (request: string) => string;
const compileOnHost = scope.__compile as (request: string) => () => unknown;
// Held here, because a script may replace the global.
const { parse, stringify } = JSON;
delete scope.__host;
delete scope.__compile;
// Nothing would ever run a promise's callbacks.
delete scope.Promise;

/** A typed way to call the functions that were given to `openSandbox`. A missing answer arrives as null. */
export function hostCaller<Host extends Calls<Host>>() {
  return <Name extends keyof Host>(...request: [Name, ...Parameters<Host[Name]>]): ReturnType<Host[Name]> => {
    try {
      return parse(ask(stringify(request)));
    } catch (error) {
      // Made anew, so that its stack has the script's line.
      throw new Error((error as Error).message);
    }
  };
}

let running = '';

/** The name of the innermost script that is running. */
export function runningScript(): string {
  return running;
}

/** Gives a function that runs the script, and answers what a top-level `return` gave. Variables are passed in `scope`. */
export function compile(source: ScriptSource): () => unknown {
  const run = compileOnHost(stringify([source]));
  return () => {
    const outer = running;
    running = source.name;
    try {
      return run.call(scope);
    } finally {
      running = outer;
    }
  };
}

/** Names the functions that the host can call. */
export function serve<Guest extends Calls<Guest>>(functions: Guest): void {
  scope.__dispatch = (request: string) => {
    const values = parse(request);
    const name = values.shift();
    try {
      return stringify(functions[name as keyof Guest].apply(null, values) ?? null);
    } catch (error) {
      throw describe(error);
    }
  };
}

function describe(error: unknown): Thrown {
  if (error instanceof Error) return { name: `${error.name}`, message: `${error.message}`, stack: `${error.stack}` };
  const isPlainObject = typeof error === 'object' && error?.toString === Object.prototype.toString;
  return { name: 'Error', message: isPlainObject ? stringify(error) : String(error), stack: stackOfLastThrow() };
}
