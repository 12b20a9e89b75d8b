import fc from 'fast-check';
import { expect, it } from 'vitest';
import { rawSql } from '@/db/connection';
import { useDatabase } from '@/db/testing/database';
import { cleanText } from '../key-text';
import { parseArrayText, printArrayText } from './list-text';
import { readColumn, readOne } from './testing/read-column';

useDatabase();

const sample = (arbitrary, numRuns = 2000) => fc.sample(arbitrary, { seed: 20270102, numRuns });
const matching = (...patterns) => fc.oneof(...patterns.map((pattern) => fc.stringMatching(pattern)));

/** Each text as PostgreSQL prints it once cast. */
async function cast(texts, type, expression = `value::${type}`) {
  const rows = await rawSql().unsafe(
    `select (${expression})::text as printed from unnest($1::text[]) with ordinality as given (value, place) order by place`,
    [texts],
  );
  return rows.map((row) => row.printed);
}

function accepted(type, cells, format) {
  const pairs = cells
    .map((cell) => [cell, readOne(type, cell, format)])
    .filter(([, answer]) => typeof answer === 'string');
  expect(pairs.length).toBeGreaterThan(50);
  return { cells: pairs.map(([cell]) => cell), answers: pairs.map(([, answer]) => answer) };
}

const numbers = matching(
  /^[+-]?\d{1,21}$/,
  /^-?\d{1,5}00$/,
  /^-?\d{0,10}\.\d{1,5}$/,
  /^-?0\.0{0,5}\d\d?$/,
  /^-?\d{1,3}(\.\d{1,4})?[eE][+-]?[0-2]?\d$/,
);
const floats = fc.oneof(numbers, fc.double({ noNaN: true }).map(String), fc.float({ noNaN: true }).map(String));
const isoDays = matching(/^(19|20|00)\d\d-(0[1-9]|1[0-2])-[0-3]\d$/);
const clocks = matching(/^[0-2]\d:[0-5]\d(:[0-5]\d(\.\d{1,7})?)?$/, /^([1-9]|1[0-2]):[0-5]\d [AP]M$/);
const moments = fc
  .tuple(isoDays, clocks, matching(/^$/, /^[+-]0\d(:[03]0)?$/))
  .map(([day, clock, offset]) => `${day} ${clock} ${offset}`.trim());
const texts = fc.oneof(fc.string({ unit: 'binary' }), matching(/^[a{}",\\ ]{0,5}$/, /^(null|NULL)$/));
const jsons = fc.oneof(
  fc.json({ stringUnit: 'binary' }),
  numbers.map((number) => `{"é":${number},"zz":1,"a":2,"a":3}`),
);
const listOf = (items) => fc.array(fc.option(items), { maxLength: 3 }).map((list) => JSON.stringify(list));

it.each(['int2', 'int4', 'int8', 'numeric', 'numeric(12,2)', 'numeric(6,3)', 'numeric(2,4)', 'numeric(3,-2)'])(
  'spells %s as PostgreSQL does, with every digit kept',
  async (type) => {
    const { cells, answers } = accepted(type, sample(numbers), { decimalSeparator: '.' });
    expect(await cast(answers, type)).toEqual(answers);
    const exactly = 'trim_scale(value::numeric)';
    expect(await cast(answers, type, exactly)).toEqual(await cast(cells, type, exactly));
  },
);

it.each([
  ['float4', floats.filter((text) => Number(text) !== 0)],
  ['float8', floats.filter((text) => Number(text) !== 0)],
  ['date', isoDays],
  ['time', clocks],
  ['timestamptz', moments],
  ['timestamptz(0)', moments],
  ['uuid', matching(/^[0-9a-fA-F]{32}$/)],
  ['boolean', matching(/^(t|F|yes|No|1|0|TRUE)$/)],
  ['varchar(3)', texts],
  ['jsonb', jsons],
])('reads and spells %s as PostgreSQL does', async (type, arbitrary) => {
  const { cells, answers } = accepted(type, sample(arbitrary), { decimalSeparator: '.' });
  expect(answers).toEqual(await cast(cells, type));
  expect(answers).toEqual(await cast(answers, type));
});

it.each([
  ['text[]', texts],
  ['numeric(12,2)[]', numbers],
  ['boolean[]', fc.boolean()],
  ['timestamptz[]', moments],
  ['jsonb[]', jsons],
])('spells %s as PostgreSQL does, and parses that again', async (type, items) => {
  const { answers } = accepted(type, sample(listOf(items), 500));
  expect(await cast(answers, type)).toEqual(answers);
  expect(answers.map((answer) => printArrayText(parseArrayText(answer)))).toEqual(answers);
});

it.each(['Europe/Berlin', 'America/New_York', 'Australia/Lord_Howe', 'Asia/Kathmandu'])(
  'reads wall times in %s as PostgreSQL does',
  async (timeZone) => {
    const aroundChanges = matching(/^20[01]\d-(03|04|10|11)-[0-2][1-9] 0[0-4]:[03]0:00$/);
    const { cells, answers } = accepted('timestamptz', sample(aroundChanges), { timeZone });
    expect(answers).toEqual(await cast(cells, 'timestamptz', `value::timestamp at time zone '${timeZone}'`));
    expect(readColumn('timestamp', answers, { timeZone }).answers).toEqual(cells);
  },
);

it.each([
  [
    'timestamptz',
    matching(/^[0-2]?\d\/[01]?\d\/202\d( 1\d:30)?$/, /^[01]\d\.[0-2]\d\.2024$/, /^2024-0\d-1\d$/, /^\d Mar 2024$/),
  ],
  ['numeric', matching(/^\d{1,4}[.,]\d{1,3}$/, /^\d([., ]\d{3}){1,2}$/, /^\d{1,4}$/)],
  ['int4', matching(/^\d[.,]\d{3}$/, /^\d[.,]0$/, /^\d{1,4}$/)],
])('reads a %s column the same under the format that it settled on', (type, cell) => {
  const valuesOf = ({ answers }) => answers.map((answer) => (typeof answer === 'string' ? answer : null));
  let settledColumns = 0;
  for (const cells of sample(fc.array(cell.map(cleanText), { minLength: 1, maxLength: 5 }), 1000)) {
    const free = readColumn(type, cells);
    if (Object.keys(free.settled).length > 0) settledColumns++;
    expect(valuesOf(readColumn(type, cells, free.settled)), cells.join(' | ')).toEqual(valuesOf(free));
  }
  expect(settledColumns).toBeGreaterThan(100);
});
