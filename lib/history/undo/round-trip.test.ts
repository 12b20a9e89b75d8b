import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useDatabase } from '@/db/testing/database';
import { runFeed, TUNINGS } from '@/lib/transform/testing/run-feed';
import { feedText, scenario, setUpScenario } from '@/lib/transform/testing/scenarios';
import { snapshot, undo } from './testing/undo';

useDatabase();

const SEED = Number(process.env.PROPERTY_SEED ?? 2027);
const RUNS = Number(process.env.PROPERTY_RUNS ?? 12);

// Each writes beside the row: it inserts, updates, deletes, or moves a unique value from one record to another.
const SCRIPTS = [
  `var team = new GlideRecord('team'); team.initialize(); team.name = 'Of ' + source.u_code; team.insert();`,
  `var team = new GlideRecord('team'); team.query(); if (team.next()) { team.name = 'Red'; team.update(); }
   var other = new GlideRecord('member'); other.orderByDesc('id'); other.query();
   if (other.next()) { other.nick = 'S' + source.u_score; other.update(); }`,
  `var other = new GlideRecord('member'); other.addQuery('code', source.u_mentor); other.query();
   try { if (other.next()) other.deleteRecord(); } catch (stillAMentor) {}`,
  `var a = new GlideRecord('member'); a.addNotNullQuery('email'); a.orderBy('id'); a.query();
   var b = new GlideRecord('member'); b.addNotNullQuery('email'); b.orderByDesc('id'); b.query();
   if (a.next() && b.next() && a.getUniqueValue() != b.getUniqueValue()) {
     var first = a.getValue('email'), last = b.getValue('email');
     a.email = 'spare'; a.update(); b.email = first; b.update(); a.email = last; a.update();
   }`,
];

const cases = fc.record({
  scenario,
  scripts: fc.subarray(SCRIPTS, { maxLength: 3 }),
  isFullFeed: fc.boolean(),
  tuning: fc.constantFrom(...TUNINGS),
});

test.each(fc.sample(cases, { seed: SEED, numRuns: RUNS }).map((each, number) => [number, each]))(
  'scenario %i: any run followed by its undo leaves every table as it was',
  async (_, { scenario: { teams, members, map, rows }, scripts, isFullFeed, tuning }) => {
    await setUpScenario({ teams, members });
    const whole = {
      ...map,
      scripts: scripts.map((script) => ({ when: 'onAfter', script })),
      missing: isFullFeed && map.fields.some((field) => field.coalesce) ? { set: { active: 'false' } } : null,
    };
    const history = [];
    for (const feed of [rows, rows.slice(0, 2), rows.toReversed()]) {
      const before = await snapshot();
      const options = { tuning, approve: true, readOptions: { delimiter: ',', headerRow: 1 } };
      const run = await runFeed(feedText(feed), whole, options);
      expect(run.status, run.message).toBe('committed');
      history.unshift({ run, before });
    }
    for (const { run, before } of history) {
      expect((await undo(run)).messages).toEqual([]);
      expect(await snapshot()).toEqual(before);
    }
  },
);
