import { expect, it } from 'vitest';
import { parseMapFile } from './map-file';
import { parseMap } from './parse-map';

const field = { source: 'u_id', target: 'code' };
const map = (more) => ({ name: 'feed', target: 'person', fields: [field], ...more });

it('fills in the safe defaults', () => {
  expect(parseMap(map({}))).toMatchObject({
    copyEmptyFields: false,
    insertOnEmptyKey: false,
    timeZone: 'UTC',
    fields: [{ coalesce: false, choiceAction: 'reject' }],
  });
});

it.each([
  [{ fields: [{ ...field, coalese: true }] }, 'fields[0]: Unknown key “coalese”'],
  [{ fields: [{ target: 'code' }] }, 'fields[0].source: Choose a source column, or write a script'],
  [{ fields: [{ ...field, script: 'answer = 1' }] }, 'not both'],
  [{ fields: [field, field] }, 'fields[1].target: code is mapped twice'],
  [{ fields: [{ ...field, dateFormat: 'yyyy-mm-dd' }] }, 'MM is the month'],
  [{ fields: [{ ...field, choiceAction: 'skip' }] }, 'Use one of "reject", "ignore", "create"'],
  [{ fields: [] }, 'at least one field'],
  [{ timeZone: 'Mars/Olympus' }, '“Mars/Olympus” is not a time zone'],
  [{ fallbackKeys: ['email'] }, 'email is not mapped'],
  [{ target: undefined }, 'target: It is missing'],
  [{ nullValue: '\0' }, 'NUL'],
])('refuses %j', (more, message) => {
  expect(() => parseMap(map(more))).toThrow(message);
});

it('refuses a file that is not JSON', () => {
  expect(() => parseMapFile('id,name')).toThrow('The map file is not JSON');
});
