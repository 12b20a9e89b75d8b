import { describe, expect, it, vi } from 'vitest';
import { comparable } from './comparable';
import { compileDatePattern } from './date-pattern';
import { createValueReader } from './reader';
import { readColumn, readOne, TYPES, typeNamed } from './testing/read-column';

const number = (text) => ({ type: 'number', text });
const berlin = { timeZone: 'Europe/Berlin' };

it.each([
  ['int4', '+007', '7'],
  ['int4', '-0', '0'],
  ['int4', '12.00', '12'],
  ['int4', '41e2', '4100'],
  ['int4', '1,234', '1234'],
  ['int4', '1\u00a0234\u00a0567', '1234567'],
  ['int8', '9223372036854775807', '9223372036854775807'],
  ['int8', '-9223372036854775808', '-9223372036854775808'],
  ['numeric', '12345678901234567890.123456789', '12345678901234567890.123456789'],
  ['numeric', '1.5E-7', '0.00000015'],
  ['numeric', '0,125', '0.125'],
  ['numeric', number('1.125'), '1.125'],
  ['numeric', number('1.125'), '1.125', { decimalSeparator: ',' }],
  ['numeric(12,2)', '3.250,75', '3250.75'],
  ['numeric(12,2)', '1’250.5', '1250.50'],
  ['numeric(12,2)', '−.5', '-0.50'],
  ['numeric(12,2)', '1.200', '1200.00', { decimalSeparator: ',' }],
  ['numeric(12,2)', '0.30000000000000004', '0.30'],
  ['numeric(12,2)', number('99.99999999999999'), '100.00'],
  ['numeric(12,2)', number('0.09999999999999432'), '0.10'],
  ['float8', '1e23', '9.999999999999999e+22'],
  ['float4', '1234567', '1.234567e+06'],
  ['boolean', 'YES', 'true'],
  ['boolean', number('0'), 'false'],
  ['date', '2024/1/31', '2024-01-31'],
  ['date', '20240229', '2024-02-29'],
  ['date', '31-JAN-2024', '2024-01-31'],
  ['date', 'Wednesday, January 31st, 2024', '2024-01-31'],
  ['date', '05.05.2021', '2021-05-05'],
  ['date', '2024-01-31T00:00:00.000Z', '2024-01-31'],
  ['date', '2024-01-31 09:30:00', '2024-01-31', { dateFormat: 'yyyy-MM-dd HH:mm:ss' }],
  ['date', '5/6/49', '2049-06-05', { dateFormat: 'dd/MM/yy' }],
  ['date', '5/6/50', '1950-06-05', { dateFormat: 'dd/MM/yy' }],
  ['date', number('31012024'), '2024-01-31', { dateFormat: 'ddMMyyyy' }],
  ['date', '2024-01-02', '2024-01-02', { dateFormat: 'dd/MM/yyyy' }],
  ['date', '2024-01-02', '2024-02-01', { dateFormat: 'yyyy-dd-MM' }],
  ['date', { type: 'date', text: '2024-01-02' }, '2024-01-02', { dateFormat: 'yyyy-dd-MM' }],
  ['date', 'Mar 2024', '2024-03-01', { dateFormat: 'MMM yyyy' }],
  ['timestamptz', '1/31/2024 12:05 AM', '2024-01-31 00:05:00+00'],
  ['timestamptz', 'Wed, 31 Jan 2024 23:30:00 -0530', '2024-02-01 05:00:00+00'],
  ['timestamptz', '2024-01-31 15:00:00', '2024-01-31 15:00:00+00', { dateFormat: 'yyyy-MM-dd hh:mm:ss' }],
  ['timestamptz', '2024-07-01 12:00:00', '2024-07-01 10:00:00+00', berlin],
  ['timestamptz', '2024-07-01T12:00:00.50Z', '2024-07-01 12:00:00.5+00', berlin],
  ['timestamptz', '2024-07-01T12:00Z', '2024-07-01 12:00:00+00', { ...berlin, dateFormat: "yyyy-MM-dd'T'HH:mm'Z'" }],
  ['timestamp', '2024-07-01T12:00:00Z', '2024-07-01 14:00:00', berlin],
  ['timestamptz', '2024-10-27 02:30', '2024-10-27 01:30:00+00', berlin],
  ['timestamptz', '2024-09-08', '2024-09-08 04:00:00+00', { timeZone: 'America/Santiago' }],
  ['timestamp', '2024-03-31 02:30', '2024-03-31 02:30:00', berlin],
  ['time', '2:30 p.m.', '14:30:00'],
  ['time', '0930', '09:30:00', { dateFormat: 'HHmm' }],
  ['uuid', '{A0EEBC999C0B4EF8BB6D6BB9BD380A11}', 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'],
  [
    'jsonb',
    '{"bb":12345678901234567890,"c":[1e2],"__proto__":1}',
    '{"c": [100], "bb": 12345678901234567890, "__proto__": 1}',
  ],
  ['varchar(3)', '🌱🌱🌱', '🌱🌱🌱'],
  ['text[]', 'Voss, Ida; Teal;', '{"Voss, Ida",Teal}'],
  ['text[]', '["null", null, ""]', '{"null",NULL,""}'],
  ['boolean[]', 'yes, no', '{t,f}'],
  ['numeric[]', '[1.125]', '{1.125}'],
  ['date[]', '05/06/2021, 23/04/1988', '{2021-06-05,1988-04-23}'],
])('reads %s %j as %s', (type, cell, expected, format = {}) => {
  expect(readOne(type, cell, format)).toBe(expected);
});

it.each([
  ['int4', '2147483648', /outside/],
  ['int4', '1.5', /whole number/],
  ['int4', '1.125', /1\.125 or 1125/],
  ['int4', '1,000', /1000 or 1\./],
  ['int4', '0x10', /not a number/],
  ['numeric', '1,23,456', /not a number/],
  ['numeric', 'NaN', /not a number/],
  ['numeric(12,2)', '1.200', /1\.2 or 1200.*decimalSeparator/],
  ['numeric(12,2)', '0.125', /more decimals/],
  ['numeric(12,2)', '0.300000000000000000000001', /more decimals/],
  ['numeric(12,2)', '1e10', /below 10000000000/],
  ['numeric(12,2)', '10.50', /decimalSeparator/, { decimalSeparator: ',' }],
  ['float4', '1e39', /outside/],
  ['boolean', 'on', /true or false/],
  ['date', '05/06/2021', /5 June 2021 or 6 May 2021.*dateFormat/],
  ['date', '31/01/24', /two-digit year/],
  ['date', '2023-02-29', /calendar/],
  ['date', '2024-01-31 09:30', /time of day/],
  ['date', number('45322'), /not a date/],
  ['date', '23/04/1988', /MM\/dd\/yyyy/, { dateFormat: 'MM/dd/yyyy' }],
  ['timestamptz', '2024-01-31 13:00 AM', /time of day/],
  ['timestamptz', '2024-01-31 10:00 CST', /not a date/],
  ['timestamptz', '2024-03-31 02:30', /never happened/, berlin],
  ['timestamptz(0)', '2024-01-31 10:00:00.5', /decimals of a second/],
  ['time', '10:00+02', /time zone/],
  ['text', 'Ida\0Voss', /NUL/],
  ['text', { type: 'error', text: '#DIV/0!' }, /spreadsheet/],
  ['varchar(3)', 'abcd', /4 characters.*holds 3/],
  ['jsonb', '{"a":01}', /not valid JSON/],
  ['jsonb', '"\\u0000"', /NUL/],
  ['jsonb', `${'['.repeat(300)}${']'.repeat(300)}`, /nested/],
  ['int4[]', '1, two', /item “two”/],
  ['int4[]', '{{1},{2}}', /flat list/],
])('refuses %s %j', (type, cell, expected, format = {}) => {
  expect(readOne(type, cell, format).problem).toMatch(expected);
});

describe('the whole column', () => {
  it('settles ambiguous values, and a value that fits neither reading has no say', () => {
    const { answers, settled } = readColumn('date', ['05/06/2021', '31/31/2021', '23/04/1988']);
    expect(answers).toEqual(['2021-06-05', { problem: expect.any(String) }, '1988-04-23']);
    expect(settled).toEqual({ dateFormat: 'dd/MM/yyyy' });
    expect(readColumn('numeric(12,2)', ['1.200', 'n/a', '12,40'])).toMatchObject({
      answers: ['1200.00', {}, '12.40'],
      settled: { decimalSeparator: ',' },
    });
  });

  it('settles nothing when its values disagree', () => {
    const { answers, settled } = readColumn('date', ['23/04/1988', '05/06/2021', '04/23/1988']);
    expect(answers).toEqual(['1988-04-23', { problem: expect.stringContaining('could be') }, '1988-04-23']);
    expect(settled).toEqual({});
  });

  it('is scanned once, and only for an ambiguous value', () => {
    const wholeColumn = vi.fn(() => ['1.200', ' 2.5 ', '']);
    const reader = createValueReader(TYPES.numeric, { timeZone: 'UTC' }, wholeColumn);
    reader.read('2.5');
    expect(wholeColumn).not.toHaveBeenCalled();
    expect([reader.read('1.200'), reader.read('3,400')]).toEqual(['1.200', '3400']);
    expect(wholeColumn).toHaveBeenCalledOnce();
  });
});

it.each([
  ['yyyy-mm-dd', /month \(MM\)/],
  ['DD/MM/yyyy', /unknown letter D/],
  ['yyyy-MM-dd HH:MM', /month twice/],
  ["yyyy-MM-dd'T", /never closes/],
])('refuses the pattern %s', (pattern, expected) => {
  expect(compileDatePattern(pattern).problem).toMatch(expected);
});

it.each([
  ['numeric', '100.50', '100.5', '1005'],
  ['numeric', '100.00', '100', '1'],
  ['numeric[]', '{1.50,NULL}', '{1.5,NULL}', '{1.5}'],
  ['json', '{"b":1.0, "a":2}', '{"a":2,"b":1}', '{"a":2,"b":"1"}'],
])('compares %s %s as equal to %s but not to %s', (type, value, equal, different) => {
  const spell = comparable(typeNamed(type));
  expect(spell(value)).toBe(spell(equal));
  expect(spell(value)).not.toBe(spell(different));
});
