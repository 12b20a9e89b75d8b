import { describe, expect, it } from 'vitest';
import { plainSandbox } from '../testing/plain-sandbox';

describe('dates', () => {
  it.each([
    ["new GlideDateTime('2024-01-31 23:30:00').getDisplayValue()", '2024-02-01 00:30:00'],
    ["(t.setDisplayValue('07/01/2024 14:00', 'MM/dd/yyyy HH:mm'), t)", '2024-07-01 12:00:00'],
    ["(t.setValueUTC('01.07.2024', 'dd.MM.yyyy'), t.getNumericValue())", Date.UTC(2024, 6, 1)],
    ["(t.setValue('2024-01-31 10:00:00'), t.addMonthsUTC(1), t)", '2024-02-29 10:00:00'],
    ["(t.setValue('2024-02-29'), t.addYearsUTC(1), t.addSeconds(90), t)", '2025-02-28 00:01:30'],
    ["(t.setValue('2024-03-30 12:00:00'), t.addDaysLocalTime(1), t)", '2024-03-31 11:00:00'],
    [
      "(t.setValue('2024-12-31 23:30:00'), [t.getYearUTC(), t.getYear(), t.getDayOfWeekUTC(), t.getWeekOfYearUTC()])",
      [2024, 2025, 2, 1],
    ],
    [
      "(t.setValue('2024-12-31 23:30:00'), [t.getDate(), t.getLocalDate(), t.getLocalTime() + ''])",
      ['2024-12-31', '2025-01-01', '00:30:00'],
    ],
    ["new GlideDateTime('2024-03-05').getDate().getByFormat(\"EEE d MMMM 'of' yy\")", 'Tue 5 March of 24'],
    [
      "[t.after(new GlideDateTime('2020-01-01')), t.compareTo(new GlideDateTime(t)), t.before('2020-01-01')]",
      [true, 0, false],
    ],
    [
      "GlideDateTime.subtract('2024-01-01 00:00:00', new GlideDateTime('2024-01-03 01:00:05')).getDisplayValue()",
      '2 Days 1 Hour 5 Seconds',
    ],
    ["(t.setValue('2024-01-01'), t.add(new GlideDuration('1 02:00:00')), t)", '2024-01-02 02:00:00'],
    ["(d.setValue('2024-02-28'), d.addDays(2), [d, d.getMonthNoTZ()])", ['2024-03-01', 3]],
    [
      "(t.setValue('soon'), [t.isValid(), t.getValue(), t.getErrorMsg()])",
      [false, 'soon', '“soon” is not a time like 2024-01-31 14:30:00.'],
    ],
    ["[new GlideDateTime('').isValid(), new GlideDateTime('05/06/2024').isValid()]", [false, false]],
    ['[gs.daysAgoStart(1) < gs.daysAgoEnd(1), gs.daysAgoEnd(1) < gs.beginningOfToday()]', [true, true]],
    ['new GlideDateTime(gs.beginningOfToday()).getLocalTime().getValue()', '00:00:00'],
  ])('%s', async (expression, expected) => {
    const { run } = await plainSandbox({ timeZone: 'Europe/Berlin' });
    expect(run(`var t = new GlideDateTime(), d = new GlideDate(); return ${expression}`)).toEqual(expected);
  });
});

describe('gs', () => {
  it('logs, reads properties and encodes', async () => {
    const { run, logged } = await plainSandbox({ library: { properties: { domain: 'example.test' } } });
    const answer =
      run(`gs.info('{0} of {1}{2}', 1, 'two'); gs.log('plain', 'source'); log.warn(null); gs.logError('bad');
      return [gs.getProperty('domain'), gs.getProperty('constructor'), gs.getProperty('none', 'x'), gs.base64Encode('Zoë'), gs.base64Decode('Wm/Dqw==')]`);
    expect(answer).toEqual(['example.test', null, 'x', 'Wm/Dqw==', 'Zoë']);
    expect(logged).toEqual([
      'info|Test script|1 of two{2}',
      'info|Test script|plain',
      'warn|Test script|null',
      'error|Test script|bad',
    ]);
  });
});

describe('script includes', () => {
  const includes = {
    Base: "var Base = Class.create();\nBase.prototype = { initialize: function (word) { this.word = word; }, say: function () { return this.word; }, type: 'Base' };",
    Loud: 'var Loud = Class.create();\nLoud.prototype = Object.extendsObject(Base, { shout: function () { return this.say().toUpperCase(); } });',
    twice: 'function twice(n) { return n * 2; }',
    Modern: 'class Modern { static of = (n) => n + 1; }',
    Broken: "var Broken = Class.create();\nthrow new Error('not ready');",
    Misnamed: 'var Other = 1;',
  };

  it('are classes and functions that load on first use', async () => {
    const { run } = await plainSandbox({ library: { includes } });
    expect(run("return [new global.Loud('hi').shout(), twice(2), Modern.of(1)]")).toEqual(['HI', 4, 2]);
  });

  it('fail each time that they are used, by name and line', async () => {
    const { run } = await plainSandbox({ library: { includes } });
    for (const _ of [1, 2]) expect(() => run('new Broken()')).toThrow('Script include Broken, line 2: not ready');
    expect(() => run('Misnamed')).toThrow('does not define Misnamed');
  });
});
