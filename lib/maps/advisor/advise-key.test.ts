import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { useDatabase } from '@/db/testing/database';
import { lines } from '@/db/testing/lines';
import { csv, field, key, numbered, resetTables, runFeed } from '@/lib/transform/testing/run-feed';
import { parseMap } from '../parse-map';
import { withKey } from '../with-key';
import { adviseKey } from './advise-key';
import { measureKeys } from './measure-keys';

useDatabase();
beforeEach(() =>
  resetTables(`
    create table site (id serial primary key, code text, name text);
    insert into site (code) values ('N'), ('S');
    create table person (id serial primary key, employee_number int, email text, name text, site int references site,
      desk text, pay numeric);
    create index on person (employee_number)`),
);

const HEADER = 'number,email,name,site,extra';
const BY_EMAIL = {
  target: 'person',
  fields: [
    field('number', 'employee_number'),
    key('email'),
    field('name'),
    field('site', 'site', { referenceField: 'code' }),
  ],
};
const staff = (emailOf) =>
  csv(HEADER, ...numbered(40, (n) => `${n},${emailOf(n)}@example.test,Person ${n},${n % 2 ? 'n' : 's'},x`));

/** Stages the file by a dry run, whose counts the advice must agree with. */
async function advise(text, map, options = {}) {
  const run = await runFeed(text, map, { dryRun: true });
  const advice = await adviseKey({
    importSetId: run.importSetId,
    definition: parseMap({ name: 'feed', ...map }),
    ...options,
  });
  const named = advice.candidates.map((each) => [
    each.parts.map(({ source, target }) => target ?? source).join('+'),
    each,
  ]);
  return { ...advice, run, best: named[0][0], keys: Object.fromEntries(named) };
}

test('a key that changed between loads is weak, and the steady one is recommended', async () => {
  await runFeed(
    staff((n) => `old${n}`),
    BY_EMAIL,
  );
  const { best, recommends, keys, changesFrom, run } = await advise(
    staff((n) => (n > 10 ? `new${n}` : `OLD${n}`)),
    BY_EMAIL,
  );
  expect({ best, recommends, changesFrom }).toEqual({ best: 'employee_number', recommends: true, changesFrom: 1 });
  expect(keys.employee_number).toMatchObject({ indexed: true, matches: { rows: 40 }, weaknesses: [] });
  expect(keys.email).toMatchObject({ indexed: false, changes: { compared: 40, changed: 30 } });
  expect(keys.email.weaknesses.map(({ kind }) => kind)).toEqual(['changes', 'misses']);
  expect(keys.email.matches.rows).toBe(40 - run.counts.inserted);
  expect(keys.name.weaknesses).toEqual([{ kind: 'chance', count: 1 }]);
  expect(keys.site).toMatchObject({ file: { distinct: 2 }, matches: { rows: 40, several: 40 } });
  expect(keys.u_extra).toMatchObject({ isMapped: false, file: { distinct: 1 } });
});

test('the table stands in for earlier loads that were cleaned up, and a small budget changes nothing', async () => {
  await runFeed(
    staff((n) => `old${n}`),
    BY_EMAIL,
  );
  await lines('delete from rowgate.import_set');
  const { keys, changesFrom } = await advise(
    staff((n) => `new${n}`),
    BY_EMAIL,
    { hashBudget: 80 },
  );
  expect(changesFrom).toBe('table');
  expect([keys.email.changes.changed, keys.employee_number.changes.changed, keys.site.changes.changed]).toEqual([
    40, 0, 0,
  ]);
});

test('it counts blanks, repeats and unreadable values, and what coalesce on empty would hit', async () => {
  await lines("insert into person (employee_number, email) values (7, null), (7, ' '), (8, 'a@example.test')");
  const file = csv(HEADER, '007,,A,,', '7,,B,,', 'x, A@example.test,C,,', ',b@example.test,C,,');
  const { keys, recommends } = await advise(file, BY_EMAIL);
  expect(recommends).toBe(false);
  expect(keys.employee_number).toMatchObject({
    file: { blank: 1, unreadable: 1, filled: 2, distinct: 1 },
    table: { blank: 0, filled: 3, distinct: 2 },
    matches: { rows: 2, several: 2, records: 2 },
  });
  expect(keys.email).toMatchObject({ matches: { rows: 1 }, onEmpty: { rows: 2, several: 2, records: 2, distinct: 1 } });
});

test('it finds a pair, and never recommends an amount that happens to be unique', async () => {
  const file = csv('site,desk,pay', ...numbered(20, (n) => `${n % 2 ? 'N' : 'S'},D${(n - 1) >> 1},${n}.50`));
  const fields = [field('pay'), field('site', 'site', { referenceField: 'code' }), field('desk')];
  expect(await advise(file, { target: 'person', fields })).toMatchObject({ best: 'site+desk', recommends: true });
});

test('it refuses too large a job or a broken map, and can be stopped', async () => {
  const { importSetId } = await runFeed(
    staff((n) => n),
    BY_EMAIL,
  );
  const request = { importSetId, definition: parseMap({ name: 'feed', ...BY_EMAIL }) };
  await expect(adviseKey({ ...request, hashBudget: 79 })).rejects.toThrow('up to 79 rows and records');
  await expect(adviseKey({ ...request, signal: AbortSignal.abort() })).rejects.toThrow('was stopped');
  const definition = { ...request.definition, target: 'nowhere' };
  await expect(adviseKey({ importSetId, definition })).rejects.toThrow('not registered');
});

test('applying a key replaces the old one whole', () => {
  const fields = [field('number'), key('email', 'email', { coalesceEmpty: true })];
  const map = withKey(parseMap({ name: 'feed', target: 'person', fields, fallbackKeys: ['number'] }), ['number']);
  expect(map).toMatchObject({
    fallbackKeys: [],
    fields: [{ coalesce: true }, { coalesce: false, coalesceEmpty: false }],
  });
});

test('the figures are those of counting one by one', async () => {
  const texts = fc.array(fc.constantFrom('', 'a', 'b', 'ab', 'ba', null), { maxLength: 12 });
  const sourceOf = (list) => ({ count: list.length, scan: async (_, visit) => list.map((text) => visit(() => text)) });
  const property = fc.asyncProperty(texts, texts, async (rows, records) => {
    const [{ file, matches }] = await measureKeys([[0]], sourceOf(rows), sourceOf(records), 100);
    const hits = rows.filter(Boolean).map((text) => records.filter((record) => record === text).length);
    expect(file).toEqual({
      blank: rows.filter((text) => text === '').length,
      unreadable: rows.filter((text) => text === null).length,
      filled: hits.length,
      distinct: new Set(rows.filter(Boolean)).size,
    });
    expect(matches).toEqual({
      rows: hits.filter(Boolean).length,
      several: hits.filter((count) => count > 1).length,
      records: records.filter((text) => text && rows.includes(text)).length,
    });
  });
  await fc.assert(property, { seed: 5 });
});
