import fc from 'fast-check';
import { rawSql } from '@/db/connection';
import { MEMBER_FIELDS, MODEL_TABLES } from './naive-model';
import { csv, resetTables } from './run-feed';

// Few values, so that keys repeat, collide and differ only in case, spaces or how an accent is composed.
const CELLS = {
  code: ['A', 'A', 'a', ' A\u00a0', 'B', 'B', 'C', 'D', 'E', 'F', '\u00e9', 'E\u0301', '%', ''],
  email: ['', '', '', 'a@x', 'b@x', 'c@x', 'd@x', 'A@x'],
  nick: ['', 'Jo', 'Jo', 'Jo', 'jo', 'a\\b', 'x\ty', 'Lou', 'Lou', 'Too long'],
  score: ['', '1', '1', '01', '2', '2', '3', '3', '-1', 'x'],
  active: ['yes', 'TRUE', 'yes', 'no', '0', 'yes', 'no', ''],
  team: ['', 'Red', 'Red', 'red', 'Blue', 'Green', 'green', 'Gold'],
  mentor: ['', '', 'A', 'B', 'c', 'D', 'E', 'Z'],
};

const rarely = fc.constantFrom(false, false, false, true);
const cells = fc.record(Object.fromEntries(MEMBER_FIELDS.map((name) => [name, fc.constantFrom(...CELLS[name])])));
const feed = fc.array(cells, { minLength: 4, maxLength: 24, size: 'max' });

const member = fc.record({
  code: fc.constantFrom('A', 'a', 'B', 'C ', 'D', '\u00e9', '', null),
  email: fc.constantFrom('a@x', 'b@x', 'c@x', 'e@x', 'f@x', null),
  nick: fc.constantFrom('Jo', '', null),
  score: fc.constantFrom('1', '2', null),
  active: fc.constantFrom('true', 'false'),
  team: fc.constantFrom('1', '2', null),
  mentor: fc.constantFrom('1', null),
});

const map = fc
  .record({
    keys: fc.constantFrom([], ['code'], ['code'], ['code'], ['code'], ['email'], ['code', 'team'], ['score', 'nick']),
    others: fc.subarray(MEMBER_FIELDS, { minLength: 3 }),
    caseSensitive: rarely,
    coalesceEmpty: rarely,
    copyEmptyFields: rarely,
    insertOnEmptyKey: rarely,
    hierarchy: fc.boolean(),
    multipleMatches: fc.constantFrom('first', 'first', 'skip'),
    teamAction: fc.constantFrom('reject', 'ignore', 'create'),
    mentorAction: fc.constantFrom('reject', 'ignore'),
  })
  .map(({ keys, others, caseSensitive, coalesceEmpty, hierarchy, teamAction, mentorAction, ...settings }) => ({
    target: 'member',
    ...settings,
    fields: MEMBER_FIELDS.filter((name) => keys.includes(name) || others.includes(name)).map((name) => ({
      source: name,
      target: name,
      ...(keys.includes(name) && { coalesce: true, coalesceEmpty, caseSensitive: caseSensitive && name !== 'team' }),
      ...(name === 'team' && { choiceAction: teamAction }),
      ...(name === 'mentor' && { choiceAction: mentorAction, referenceField: 'code', hierarchy }),
    })),
  }));

/** Tables, a map, and a feed for the tables of the naive model. */
export const scenario = fc.record({
  teams: fc.constantFrom(['Red', 'Blue'], ['Red', 'Blue', 'blue']),
  members: fc.uniqueArray(member, { maxLength: 6, comparator: (a, b) => a.email !== null && a.email === b.email }),
  map,
  rows: feed,
});

export async function setUpScenario({ teams, members }) {
  await resetTables(MODEL_TABLES);
  await rawSql()`insert into team (name) select unnest(${teams}::text[])`;
  for (const values of members)
    await rawSql().unsafe(
      `insert into member (${MEMBER_FIELDS}) values ($1, $2, $3, $4::text::int, $5::text::bool, $6::text::int, $7::text::int)`,
      MEMBER_FIELDS.map((name) => values[name]),
    );
}

export const feedText = (rows) =>
  csv(MEMBER_FIELDS.join(), ...rows.map((row) => MEMBER_FIELDS.map((name) => row[name]).join()));

export async function readScenarioTables() {
  const teams = await rawSql()`select id::text, name from team order by team.id`;
  const members = await rawSql().unsafe(
    `select id::text, ${MEMBER_FIELDS.map((name) => `${name}::text`)} from member order by member.id`,
  );
  return { teams: [...teams], members: [...members] };
}
