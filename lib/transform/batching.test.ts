import fc from 'fast-check';
import { expect, test } from 'vitest';
import { useDatabase } from '@/db/testing/database';
import { NaiveModel } from './testing/naive-model';
import { runFeed, stateOf, TUNINGS } from './testing/run-feed';
import { feedText, readScenarioTables, scenario, setUpScenario } from './testing/scenarios';

useDatabase();

const SEED = Number(process.env.PROPERTY_SEED ?? 2027);
const RUNS = Number(process.env.PROPERTY_RUNS ?? 20);

const shown = (outcomes) => outcomes.map((outcome) => `${stateOf(outcome)} ${outcome.targetId}`);

test.each(fc.sample(scenario, { seed: SEED, numRuns: RUNS }).map((each, number) => [number, each]))(
  'scenario %i gives what one row at a time gives, however it is batched and looked up',
  async (_, { teams, members, map, rows }) => {
    // The second load meets the records of the first, as a nightly feed does.
    const model = new NaiveModel(teams, members);
    const loads = [rows, rows.toReversed()].map((feed) => ({
      text: feedText(feed),
      outcomes: shown(model.run(map, feed)),
      tables: structuredClone({ teams: model.teams, members: model.members }),
    }));
    const messages = new Set();
    for (const tuning of TUNINGS) {
      await setUpScenario({ teams, members });
      const said = [];
      for (const { text, outcomes, tables } of loads) {
        const run = await runFeed(text, map, { tuning, approve: true, readOptions: { delimiter: ',', headerRow: 1 } });
        const context = JSON.stringify({ tuning, map, members, text });
        expect(run.status, run.message).toBe('committed');
        expect(shown(run.outcomes), context).toEqual(outcomes);
        expect(await readScenarioTables(), context).toEqual(tables);
        said.push(run.outcomes.map(({ message }) => message));
      }
      messages.add(JSON.stringify(said));
    }
    expect(messages.size).toBe(1);
  },
);
