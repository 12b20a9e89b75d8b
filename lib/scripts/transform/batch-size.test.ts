import fc from 'fast-check';
import { expect, it } from 'vitest';
import { lines } from '@/db/testing/database';
import { TUNINGS } from '@/lib/transform/testing/run-feed';
import { KEY, NAME, on, resetPeople, runMap, usePeople } from '../testing/scripted-import';

usePeople();

// Enough lookups that the later ones are answered from memory.
const FIND = `
  function find(field, operator, value) {
    var gr = new GlideRecord('person'), names = [];
    gr.addQuery(field, operator, value);
    gr.query();
    while (gr.next()) names.push(gr.employee_number + ':' + gr.name + ':' + gr.salary);
    return names.join();
  }
  function warm() { for (var i = 0; i < 150; i++) find(['name', 'employee_number'][i % 2], '=', 'none' + i); }
  warm();`;

// The same question by equality and by range, which only the database answers.
const ASK = `
  for (const [field, value] of [['name', source.u_other], ['employee_number', source.u_id]]) {
    const found = find(field, '=', value);
    if (source.u_do == 'check' && found != find(field, 'BETWEEN', value + '@' + value)) log.error('stale');
    log.info(found);
  }`;

const WRITE = `
  var other = new GlideRecord('person');
  if (/rename/.test(source.u_do) && other.get('name', source.u_other)) { other.name = source.u_name; other.update(); }
  if (source.u_do == 'hire') { other.employee_number = 'H'; other.name = source.u_other; other.insert(); }
  if (source.u_do == 'note') { var note = new GlideRecord('note'); note.name = source.u_id; note.insert(); }
  if (/warm/.test(source.u_do)) warm();
  if (/throw/.test(source.u_do)) throw 'no';
  ignore = source.u_do == 'ignore';`;

const name = fc.constantFrom('Ida Voss', 'IDA VOSS', 'Omar T', 'Nia');
const row = fc.tuple(
  fc.constantFrom('E1', 'E2', 'E7', 'e7', 'E8'),
  name,
  name,
  fc.constantFrom('1', '2', '', '-1'),
  fc.constantFrom('', '', '', 'check', 'check', 'rename', 'rename warm throw', 'hire', 'note', 'ignore', 'throw'),
);

it('gives the same result at any batch size, with scripts that query and write', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(row, { minLength: 12, maxLength: 25 }), fc.boolean(), async (rows, watchesSaves) => {
      const scripts = [
        on('onStart', FIND),
        on('onBefore', ASK),
        on('map', WRITE),
        on('onAfter', ASK, { active: watchesSaves }),
      ];
      const map = { fields: [KEY, NAME, { source: 'pay', target: 'salary' }], scripts };
      const results = [];
      for (const tuning of [TUNINGS[0], TUNINGS[3], TUNINGS[4]]) {
        await resetPeople();
        const { run, states, logged } = await runMap(['id,name,other,pay,do', ...rows.map(String)], map, { tuning });
        expect(run.status).toBe('committed');
        expect(logged).not.toContain('stale');
        const stored = await lines(`(select employee_number, name, salary from person order by id)
          union all (select name, null, null from note order by id)`);
        results.push({ states, logged, stored });
      }
      for (const result of results) expect(result).toEqual(results[0]);
    }),
    { seed: 3, numRuns: 4, endOnFailure: true },
  );
});
