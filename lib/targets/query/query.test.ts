import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { rawSql } from '@/db/connection';
import { useDatabase } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { loadCatalog } from '../catalog';
import { registerTable } from '../register-table';
import { orderSql, whereSql } from './compile-query';
import { formatQuery } from './format-query';
import { makeCondition } from './make-condition';
import { createMatcher } from './match-query';
import { parseQuery } from './parse-query';
import { SqlScope } from './sql-scope';
import { OPERATORS } from './types';

useDatabase();

const TEXTS = ['Ida', ' ida ', 'IDA V', 'René', 'rene\u0301', '100%', '1_0', 'a^b', '\\', '😀', '\uffee', ' ', ''];
const SAMPLES = {
  name: TEXTS,
  ORG: TEXTS,
  size: ['-1', '0', '9', '10', '9007199254740993', '9007199254740992'],
  pay: ['-0.5', '0', '9', '10.00', '10.5'],
  ratio: ['0.1', '0.25', '-3', '10'],
  active: ['true', 'false'],
  born: ['2024-01-31', '2024-02-01', '1999-12-31'],
  seen: ['2024-01-31', '2024-01-31 23:59:59.5', '2024-02-01 00:00:00', '2024-01-31 10:00:00'],
  team: ['1', '2', '3'],
};
let catalog = {};

beforeAll(async () => {
  await rawSql().unsafe(`
    create table team (id int primary key, name text, parent int references team);
    create table person (id serial primary key, name text, "ORG" varchar(8), size bigint, pay numeric(6, 2), ratio real,
      active boolean, born date, seen timestamptz, team int references team, tags text[]);
    create table small (id int primary key, name text, team int references team, seen timestamptz, tags int[]);
    insert into team values (1, 'Ida', null), (2, 'IT', 1), (3, '', 2);
    insert into small values (1, 'Ida', 1, '2024-01-31 10:00', '{11}'), (2, 'omar', 2, now(), '{1,2}'), (3, null, null, null, '{}');`);
  const shape = { ...SAMPLES, tags: ['{}', '{Ida,NULL}', '{"IDA V","\\\\"}'] };
  const record = fc.tuple(...Object.values(shape).map((values) => fc.constantFrom(null, ...values)));
  const columns = Object.keys(shape).map((name) => `"${name}"`);
  for (const values of fc.sample(record, { seed: 1, numRuns: 80 })) {
    const literals = values.map((value) => (value === null ? 'null' : `'${value}'`));
    await rawSql().unsafe(`insert into person (${columns}) values (${literals})`);
  }
  await registerTable('person', COMMAND_LINE);
  await registerTable('small', COMMAND_LINE);
  catalog = await loadCatalog();
});

async function select(query, table) {
  const scope = new SqlScope(table, catalog);
  const rest = `where ${whereSql(query.filters, scope)} order by ${orderSql(query.orderBy, scope)}`;
  return (await rawSql().unsafe(`select t.id from ${scope.from()} ${rest}`, scope.parameters)).map((row) => row.id);
}

test.each([
  ['', [1, 2, 3]],
  ['name= IDA ^EQ', [1]],
  ['name!=ida', [2]],
  ['name=', [3]],
  ['team=NULL', [3]],
  ['name=ida^ORname=omar^team=2', [2]],
  ['name=ida^team=2^NQnameISEMPTY', [3]],
  ['team.parent.name=ida', [2]],
  ['sys_idIN3,nonsense,1', [1, 3]],
  ['idBETWEEN2@3^ORDERBYDESCname', [2, 3]],
  ['ORDERBYteam.name', [3, 1, 2]],
  ['nameLIKE%', []],
  ['tagsLIKE1', [2]],
  ['seenON2024-01-31', [1]],
  ['seen>javascript:gs.daysAgo(1)', [2]],
  ["seenONx@javascript:gs.dateGenerate('2024-01-31','start')@javascript:gs.dateGenerate('2024-01-31','end')", [1]],
])('%s finds %j', async (text, ids) => {
  expect(await select(parseQuery(text, catalog.small, catalog), catalog.small)).toEqual(ids);
});

test.each([
  ['nmae=ida', 'no field "nmae"'],
  ['names=ida', 'no field "names"'],
  ['team.nmae=ida', 'team has no field "nmae"'],
  ['name.first=ida', 'not a reference'],
  ['nameSOUNDSLIKEida', 'operator "SOUNDSLIKE"'],
  ['nameINSTANCEOFida', 'operator "INSTANCEOF"'],
  ['name<>ida', 'operator "<>"'],
  ['nameISEMPTYISH', 'operator "ISEMPTYISH"'],
  ['name=ida^NQ', 'no field'],
  ['^ORname=ida', 'no condition before'],
  ['ORDERBYnmae', 'no field "nmae"'],
  ['id!=abc', '"abc"'],
  ['idBETWEEN1', 'two values'],
  ['nameSAMEASid', 'another type'],
  ['seen>javascript:gs.nextEaster()', 'gs.nextEaster'],
])('%s is refused', (text, message) => {
  expect(() => parseQuery(text, catalog.small, catalog)).toThrow(message);
});

test('SQL and the matcher agree on random queries, also after writing them out', async () => {
  const table = catalog.person;
  const families = [
    ['name', 'ORG', 'team.name', 'team.parent.name', 'tags'],
    ['size', 'pay', 'team'],
    ['ratio'],
    ['active'],
    ['born', 'seen'],
  ];
  const condition = fc.constantFrom(...families).chain((fields) => {
    const literal = fc.constantFrom(...fields.flatMap((field) => SAMPLES[field] ?? []));
    const values = {
      none: [],
      one: [literal],
      two: [literal, literal],
      list: [literal, literal],
      field: [fc.constantFrom(...fields)],
    };
    const operators = Object.keys(OPERATORS).filter((operator) => fields[0] === 'born' || !operator.endsWith('ON'));
    return fc
      .tuple(fc.constantFrom(...fields), fc.constantFrom(...operators))
      .chain(([field, operator]) =>
        fc
          .tuple(...values[OPERATORS[operator]])
          .map((given) => makeCondition(field, operator, given.length === 1 ? given[0] : given)),
      );
  });
  const some = (arbitrary) => fc.array(arbitrary, { minLength: 1, maxLength: 2 });
  const selected = table.columns.map((column) => `"${column.name}"::text`);
  const records = await rawSql().unsafe(`select ${selected} from person order by person.id`).values();
  const walked = new Map();

  await fc.assert(
    fc.asyncProperty(
      fc.oneof(
        condition.map((one) => [[[one]]]),
        some(some(some(condition))),
      ),
      async (filters) => {
        const query = { filters, orderBy: [] };
        const matcher = createMatcher(parseQuery(formatQuery(query), table, catalog).filters, table, catalog);
        for (const { sql } of matcher.walks) {
          for (const from of SAMPLES.team) {
            if (!walked.has(sql + from)) walked.set(sql + from, (await rawSql().unsafe(sql, [from]).values())[0][0]);
          }
        }
        const matched = records.filter((values) =>
          matcher.matches(values, (walk, from) => walked.get(walk.sql + from)),
        );
        expect(matched.map(([id]) => Number(id))).toEqual(await select(query, table));
      },
    ),
    { seed: 1, numRuns: 800 },
  );
});
