import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { RowgateError } from '@/lib/errors';
import { plainSandbox } from '../testing/plain-sandbox';

describe('scope', () => {
  it('keeps var and functions for later scripts, and lets let and const run on every row', async () => {
    const { run } = await plainSandbox();
    run('var count = 0, { step } = { step: 2 }\nfunction bump() { count += step; }\nthis.also = 1');
    const row =
      'const a = 1; let b = 2; class C {}; var seen; bump(); seen = (seen || 0) + 1; return [count, seen, also]';
    expect(run(row)).toEqual([2, 1, 1]);
    expect(run(row)).toEqual([4, 2, 1]);
    expect(run('return [typeof a, typeof b, typeof C]')).toEqual(['undefined', 'undefined', 'undefined']);
  });

  it('shares everything from a script that runs once, and nothing from a private one', async () => {
    const { run } = await plainSandbox();
    run('const seen = new Set(); let n = 0; class Tally { add() { return ++n; } }', 'all');
    run('var hidden = 1; function secret() {}', 'none');
    expect(run('seen.add(1); n++; return [seen.size, new Tally().add(), typeof hidden, typeof secret]')).toEqual([
      1,
      2,
      'undefined',
      'undefined',
    ]);
  });

  it.each([
    'var a\n(function () { a = 1 })()\nreturn a',
    'var s = ""; for (var i = 0, j; i < 2; i++) for (var k in { x: 1 }) for (var [v] of [[7]]) var last = s += i + k + v\nreturn last',
    'if (true) var z = 3\nelse var z = 4\nreturn z',
    'return(1)==/* one */\n"1"!=false',
    'var x = 0; return [x || "d", x && 1, !x, x ? 1 : 2, (x, 5) || 0, x ?? 9, null == undefined, NaN != NaN]',
    'switch ("b") { case "a": return 1; case "b": return 2; default: return 3 }',
    '"use strict"; var f = function () { return this }; return f() === undefined',
    'var o = { n: 1, f() { return this.n } }; do { o.n++ } while (o.f() < 3 && o?.f()); return o.n == 3',
    'return [1, 2].map((n) => n == 2).concat(typeof missing == "undefined") // end',
  ])('means what plain JavaScript means: %s', async (code) => {
    const { run } = await plainSandbox();
    expect(run(code)).toEqual(new Function(code)());
  });

  it('gives any mix of operators the value that JavaScript gives it', async () => {
    const { run } = await plainSandbox();
    const { expression } = fc.letrec((tie) => ({
      expression: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom('zero', 'one', 'blank', 'nothing', '"1"', '[]'),
        fc
          .tuple(
            tie('expression'),
            fc.constantFrom('==', '!=', '===', ' !==\n', '&&', '||', '<', ',', ' + '),
            tie('expression'),
          )
          .map((parts) => parts.join('')),
        tie('expression').map((inner) => `(${inner})`),
        tie('expression').map((inner) => `!${inner}`),
        fc.tuple(tie('expression'), tie('expression'), tie('expression')).map(([a, b, c]) => `${a}?(${b}):${c}`),
      ),
    }));
    fc.assert(
      fc.property(expression, (text) => {
        const code = `var zero = 0, one = 1, blank = '', nothing = null; return JSON.stringify([${text}])`;
        expect(run(code)).toBe(new Function(code)());
      }),
      { seed: 3, numRuns: 500 },
    );
  });

  it('carries any text across unchanged', async () => {
    const text = 'a\0b\ud800 é 😀 "\\\n';
    const { run } = await plainSandbox({ host: { echo: (value) => value + text } });
    expect(run(`return callHost('echo', ${JSON.stringify(text)})`)).toBe(text + text);
  });

  it('has no host objects', async () => {
    const { run } = await plainSandbox();
    const names = ['process', 'require', 'fetch', 'setTimeout', 'WebAssembly', 'std', 'os', '__host', '__compile'];
    expect(run(`return ${JSON.stringify(names)}.filter((name) => name in Function('return this')())`)).toEqual([]);
  });
});

describe('errors', () => {
  it.each([
    ['var a = 1;\nnoSuchThing();', "Test script, line 2: ReferenceError: 'noSuchThing' is not defined"],
    ['\n\nthrow "no manager";', 'Test script, line 3: no manager'],
    ['throw { code: 7 };', 'Test script, line 1: {"code":7}'],
    ['\nvar x = ;', 'Test script, line 2: SyntaxError: Unexpected token'],
    ['\nasync function f() {}', /line 2: .*async functions/],
    [
      'var text = "a";\nif (text == 1 || text.getGlideObject()) {}',
      'line 2: TypeError: text.getGlideObject is not a function',
    ],
    ['new GlideSchedule();', 'Rowgate has no API or active script include named GlideSchedule.'],
    ['\ngs.eventQueue("x");', 'Test script, line 2: Rowgate does not have gs.eventQueue.'],
    ['\ncallHost("refuse");', 'Test script, line 2: Not that.'],
    ['function f() { f(); } f();', /stack overflow/],
  ])('names the script and the line, and carries on: %s', async (code, message) => {
    const refuse = () => {
      throw new RowgateError('invalid', 'Not that.');
    };
    const { run } = await plainSandbox({ host: { refuse } });
    expect(() => run(code)).toThrow(message);
    expect(run('return 1')).toBe(1);
  });

  it('does not let a script catch a failure of the host', async () => {
    const { run } = await plainSandbox({ host: { broken: () => JSON.parse('{') } });
    expect(() => run('try { callHost("broken") } catch (e) {} return 1')).toThrow(SyntaxError);
  });
});

describe('limits', () => {
  it.each([
    'for (;;) {}',
    'for (;;) try { for (;;) {} } catch (e) {} finally { continue }',
    'for (;;) try { gs.generateGUID() } catch (e) {}',
    '/(a+)+$/.test("a".repeat(60) + "b")',
  ])('stops %s, for good', async (code) => {
    const { run } = await plainSandbox({ limit: { computing: 0.2, total: 0.4 } });
    expect(() => run(code)).toThrow(/time limit/);
    expect(() => run('return 1')).toThrow(/time limit/);
  });

  it.each([
    'var all = []; for (;;) all.push({ n: all.length })',
    'var all = []; try { for (;;) all.push(new ArrayBuffer(1e7)) } catch (e) { all = null }',
  ])('stops %s', async (code) => {
    const { run } = await plainSandbox();
    expect(() => run(code)).toThrow(/128 MB of memory/);
  });

  it('survives nesting that overflows the real stack', async () => {
    const { run } = await plainSandbox();
    expect(() => run('eval("(".repeat(1e5))')).toThrow(/nesting|stack overflow/);
  });
});
