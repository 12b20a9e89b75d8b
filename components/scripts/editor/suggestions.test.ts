import { expect, it } from 'vitest';
import { suggest } from './suggestions';

const vocabulary = {
  tables: {
    person: [{ name: 'department', type: 'integer', refersTo: 'department' }],
    department: [{ name: 'code', type: 'text', refersTo: null }],
  },
  includes: ['PhoneUtils'],
  properties: ['mail.domain'],
};
const subject = { kind: 'field', table: 'person', columns: [{ name: 'u_größe', label: 'Größe' }] };

it.each([
  ['answer = source.u_grö', 'u_größe', 5],
  ['source.u_größe.', 'nil', 0],
  ['target.department.c', 'code', 1],
  ["var d = new GlideRecord('department');\nd.", 'code', 0],
  ["var d = new GlideRecord('department');\nd.addQuery('co", 'code', 2],
  ["d.addQuery('a', 1).add", 'addOrCondition', 3],
  ["new GlideRecord('", 'department', 0],
  ["gs.getProperty('mail.", 'mail.domain', 5],
  ['let t = new GlideDateTime(); t.add', 'addDaysUTC', 3],
  ['new Ph', 'PhoneUtils', 2],
  ['ans', 'answer', 3],
])('after %s offers %s', (before, label, typed) => {
  expect(suggest(before, subject, vocabulary)).toMatchObject({
    typed,
    options: expect.arrayContaining([expect.objectContaining({ label })]),
  });
});

it('offers nothing for what it does not know', () => {
  expect(suggest('constructor.x.', subject, vocabulary).options).toEqual([]);
});

it('offers a parsing script its result, and nothing that it cannot reach', () => {
  const labels = (before) => suggest(before, { kind: 'parser' }, vocabulary).options.map(({ label }) => label);
  expect(labels('result.')).toContain('addRow');
  expect(labels('')).toEqual(expect.arrayContaining(['lineNumber', 'GlideDate']));
  expect(labels('')).not.toContain('GlideRecord');
  expect(labels('')).not.toContain('PhoneUtils');
});
