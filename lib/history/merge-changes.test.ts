import { expect, test } from 'vitest';
import { mergeChanges } from './merge-changes';

const change = (before, after, more = {}) => ({
  step: 0,
  row: 1,
  target: 'person',
  recordId: '7',
  kind: before ? 'update' : 'insert',
  cause: 'row',
  before,
  after,
  ...more,
});
const link = change({ manager: null }, { manager: '8' });

test('a link that was written later joins its insert', () => {
  expect(mergeChanges([change(null, { name: 'Ida', manager: null }), link])).toEqual([
    change(null, { name: 'Ida', manager: '8' }),
  ]);
});

test('two updates go from the first value to the last', () => {
  expect(mergeChanges([change({ name: 'Ida', manager: '2' }, { name: 'Ada', manager: null }), link])).toEqual([
    change({ name: 'Ida', manager: '2' }, { name: 'Ada', manager: '8' }),
  ]);
});

test.each([{ cause: 'script' }, { recordId: '9' }, { row: 2 }, { step: 1 }, { runId: 2 }])(
  'a write with %o stays apart',
  (other) => {
    const changes = [change(null, { name: 'Ida' }), { ...link, ...other }];
    expect(mergeChanges(changes)).toEqual(changes);
  },
);
