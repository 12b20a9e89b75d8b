import { readFile } from 'node:fs/promises';
import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten';
import { isRowgateError } from '@/lib/errors';
import { packagePath } from '@/lib/package-root';
import { CompiledScripts } from './compiled-scripts';
import { MEMORY_LIMIT_MB, STACK_LIMIT_KB, type TimeLimit } from './limits';
import { ScriptError } from './script-error';
import { noteCall } from './watchdog';
import type { Calls, Thrown } from './wire';

const PAGES_PER_MB = 16;
const OUT_OF_MEMORY = `went past the limit of ${MEMORY_LIMIT_MB} MB of memory. Keep less from one row to the next.`;
const TOO_DEEP = 'went past the limit on nesting.';

/**
 * Starts QuickJS with the program `<program>.guest.ts` inside it. Nothing but `host` leads out of it.
 * A RowgateError from a host function is thrown inside the script; `aborted` and any other error end the sandbox.
 * Calls block their thread, so open it on a worker thread. It needs no closing.
 */
export async function openSandbox<Guest extends Calls<Guest>>(program: string, host: object): Promise<Sandbox<Guest>> {
  const { newQuickJSWASMModule, newVariant, RELEASE_SYNC } = await import('quickjs-emscripten');
  // QuickJS's own memory limit does not count in this build. Pages take no real memory until they are touched.
  const pages = MEMORY_LIMIT_MB * PAGES_PER_MB;
  const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  const module = await newQuickJSWASMModule(newVariant(RELEASE_SYNC, { wasmMemory }));
  const code = await readFile(packagePath('dist', `${program}.guest.js`), 'utf8');
  return new Sandbox(module.newContext(), wasmMemory, code, host as HostFunctions);
}

type HostFunctions = Record<string, (...values: unknown[]) => unknown>;

export class Sandbox<Guest extends Calls<Guest>> {
  private readonly scripts = new CompiledScripts();
  private readonly dispatch: QuickJSHandle;
  private limit: TimeLimit | null = null;
  private startedAt = 0;
  private waited = 0;
  /** Why the sandbox has ended: a limit's sentence, or an error that no script may catch. */
  private ended: string | Error | null = null;

  constructor(
    private readonly context: QuickJSContext,
    memory: WebAssembly.Memory,
    program: string,
    host: HostFunctions,
  ) {
    memory.grow = () => {
      this.ended ??= OUT_OF_MEMORY;
      throw new RangeError(OUT_OF_MEMORY);
    };
    context.runtime.setMaxStackSize(STACK_LIMIT_KB * 1024);
    context.runtime.setInterruptHandler(() => this.mustStop());
    this.expose('__host', ([name, ...values]) => context.newString(JSON.stringify(host[name](...values) ?? null)));
    this.expose('__compile', ([source]) => {
      const { code, fileName } = this.scripts.add(source);
      return context.evalCode(code, fileName, { type: 'global' });
    });
    context.unwrapResult(context.evalCode(program, 'rowgate', { type: 'global', strict: true })).dispose();
    this.dispatch = context.getProp(context.global, '__dispatch');
  }

  /** Throws a ScriptError if a script throws or goes past a limit. A call from a host function shares its caller's time. */
  call<Name extends keyof Guest & string>(
    limit: TimeLimit,
    name: Name,
    ...values: Parameters<Guest[Name]>
  ): ReturnType<Guest[Name]> {
    if (this.ended !== null) throw this.failure(null);
    const outer = this.limit;
    if (!outer) {
      this.limit = limit;
      this.startedAt = performance.now();
      this.waited = 0;
      noteCall(limit.total);
    }
    let thrown: Thrown | null = null;
    try {
      const { context } = this;
      const input = context.newString(JSON.stringify([name, ...values]));
      const result = context.callFunction(this.dispatch, context.undefined, input);
      input.dispose();
      if (result.error) thrown = context.dump(result.error);
      const output = result.error ? null : context.getString(result.value);
      result.dispose();
      if (output !== null && this.ended === null) return JSON.parse(output);
    } catch (error) {
      this.endWith(error);
    } finally {
      this.limit = outer;
      if (!outer) noteCall(0);
    }
    throw this.failure(thrown);
  }

  private failure(thrown: Thrown | null): Error {
    if (!thrown?.name || (thrown.name === 'InternalError' && thrown.message === 'out of memory')) {
      this.ended ??= OUT_OF_MEMORY;
    }
    if (this.ended instanceof Error) return this.ended;
    const { place, detail } = this.scripts.explain(thrown?.name ? thrown : { name: '', message: '', stack: '' });
    if (this.ended === null) return new ScriptError(place, detail, false);
    // The line that QuickJS gives for a stopped script is that of its last call, which would mislead.
    this.ended = new ScriptError(place && { ...place, line: null }, this.ended, true);
    return this.ended;
  }

  private endWith(error: unknown): void {
    const overflowed = error instanceof RangeError && error.message.includes('call stack');
    this.ended ??= overflowed ? TOO_DEEP : (error as Error);
  }

  private mustStop(): boolean {
    if (this.limit && this.ended === null) {
      const elapsed = performance.now() - this.startedAt;
      const { computing, total } = this.limit;
      if (elapsed - this.waited > computing * 1000) {
        this.ended = `went past the time limit of ${computing} s. Look for a loop that never ends.`;
      } else if (elapsed > total * 1000) {
        this.ended = `went past the time limit of ${total} s, queries included. Make it read or write fewer records.`;
      }
    }
    return this.ended !== null;
  }

  private expose(name: string, answer: (values: never[]) => QuickJSHandle | ReturnType<QuickJSContext['evalCode']>) {
    const { context } = this;
    const exposed = context.newFunction(name, (input) => {
      if (this.mustStop()) return { error: context.newError('stopped') };
      const { waited } = this;
      const calledAt = performance.now();
      try {
        return answer(JSON.parse(context.getString(input)));
      } catch (error) {
        if (isRowgateError(error) && error.code !== 'aborted') return { error: context.newError(error.message) };
        this.endWith(error);
        return { error: context.newError('stopped') };
      } finally {
        // A quick answer counts as computing, so that an endless loop of them is stopped as soon as any other.
        const took = performance.now() - calledAt;
        if (took > 0.05) this.waited = waited + took;
      }
    });
    context.setProp(context.global, name, exposed);
    exposed.dispose();
  }
}
