import { describe, expect, it } from 'vitest';
import { lines } from '@/db/testing/database';
import { API_GLOBALS, API_MEMBERS } from '../api-reference';
import { evaluate, usePeople } from '../testing/scripted-import';

usePeople();

const FOUND = `function found(build) {
  var gr = new GlideRecord('person'), numbers = [];
  build(gr);
  gr.query();
  while (gr.next()) numbers.push(gr.getValue('employee_number'));
  return numbers.join(' ');
}`;

/** Checks each statement's records in one run. */
async function expectFound(expected) {
  const calls = Object.keys(expected).map((build) => `${JSON.stringify(build)}: found(function (gr) { ${build} })`);
  expect(await evaluate(`${FOUND} return { ${calls} };`)).toEqual(expected);
}

async function expectValues(setUp, expected) {
  const values = Object.keys(expected).map((expression) => `${JSON.stringify(expression)}: (${expression})`);
  expect(await evaluate(`${setUp}; return { ${values} };`, { timeZone: 'Europe/Berlin' })).toEqual(expected);
}

describe('queries', () => {
  it('takes conditions as ServiceNow’s scripts write them', () =>
    expectFound({
      '': 'E1 E2 E3',
      "gr.addQuery('email', ' OMAR.t@example.test')": 'E2',
      "gr.addQuery('name', 'CONTAINS', 'a v')": 'E1',
      "gr.addQuery('name', 'STARTSWITH', '%')": '',
      "gr.addQuery('salary', '>', 100.5)": 'E2',
      "gr.addQuery('employee_number', 'IN', 'e1,e3')": 'E1 E3',
      "gr.addQuery('sys_id', 'NOT IN', [1, 3])": 'E2',
      "gr.addQuery('visits', 3).addOrCondition('visits', '>=', 10); gr.addActiveQuery()": 'E2',
      "gr.addQuery('manager.department.code', 'fin')": 'E2 E3',
      "gr.addQuery('active=false')": 'E3',
      "gr.addNullQuery('email')": 'E3',
      "gr.addNotNullQuery('manager'); gr.addInactiveQuery()": 'E3',
      "gr.addQuery('last_login', '>', new GlideDateTime('2024-07-01 22:00:00'))": 'E1',
      "gr.addQuery('start_date', '<', new GlideDate())": 'E1 E2',
      "gr.addEncodedQuery('department.code=FIN^ORvisits>5^ORDERBYDESCvisits')": 'E3 E2 E1',
      "gr.addActiveQuery(); gr.addEncodedQuery('visits=0^NQvisits=10')": 'E1',
      "gr.orderBy('department.name'); gr.orderByDesc('name'); gr.setLimit(2)": 'E2 E1',
      "gr.addQuery('name', \"x' or 1=1 --\")": '',
    }));

  it.each([
    ["gr.addQuery('emial', 'x'); gr.query()", /no field "emial"/],
    ["gr.addQuery('name', 'SOUNDSLIKE', 'x'); gr.query()", /no query operator "SOUNDSLIKE"/],
    ["gr.addEncodedQuery('nmae=x'); gr.query()", /no field "nmae"/],
    ['gr.addEncodedQuery(undefined); gr.query()', /no field "undefined"/],
    ['gr.get(1); return gr.emial', /line 1: The table person has no field "emial"/],
    ["gr.emial = 'x'", /no field "emial"/],
    ['gr.get(1); return gr.department.nmae', /department has no field "nmae"/],
    ["gr.addJoinQuery('note')", /does not have a method or field "addJoinQuery"/],
    ['gr.get(1); gr.name.getJournalEntry(1)', /does not have GlideElement.getJournalEntry/],
    ["new GlideRecord('rowgate.run')", /"rowgate.run" is not registered/],
    ["gr.phone = '1234567890123'", /person.phone: “1234567890123”/],
    ["gr.worker_type = 'intern'", /not one of its choices: employee, contractor/],
    ["gr.department = 'Legal'", /“Legal” is not the sys_id or name of any department/],
    ['gr.get(1); gr.department = gr.sys_id', /is a record of person, not of department/],
    ["gr.get(1); gr.department.name = 'x'", /cannot be set through the reference/],
    ['gr.salary = -1; gr.insert()', /insert into person was refused/],
    ["gr.visits = 'x' * 2", /NaN/],
  ])('fails by name: %s', async (code, message) => {
    await expect(evaluate(`var gr = new GlideRecord('person'); ${code}`)).rejects.toThrow(message);
  });

  it('gets one record after another', () =>
    expectValues("var gr = new GlideRecord('person')", {
      "gr.get('employee_number', 'e2') && gr.name": 'Omar T',
      'gr.get(3) && gr.getUniqueValue()': '3',
      "[gr.get('nonsense'), gr.get(''), gr.get(99), gr.isValidRecord(), gr.name]": [false, false, false, false, ''],
    }));

  it('pages through a large result, which its own writes do not disturb', async () => {
    await lines("insert into note (name) select 'n' || n from generate_series(1, 1250) n");
    const answer = await evaluate(`
      var gr = new GlideRecord('note'), seen = [];
      gr.addQuery('name', 'STARTSWITH', 'n');
      gr.orderByDesc('sys_id');
      gr.query();
      var gone = new GlideRecord('note');
      gone.get(7);
      gone.deleteRecord();
      while (gr.hasNext() && gr.next()) {
        seen.push(gr.sys_id);
        if (seen.length % 100 == 0) gr.insert();
        else if (seen.length % 50 == 0) { gr.name = 'done'; gr.update(); }
      }
      return [gr.getRowCount(), seen.length, seen.filter((id, at) => id != 1250 - at).join()];`);
    expect(answer).toEqual([1250, 1249, '6,5,4,3,2,1']);
    expect(await lines("select count(*), count(*) filter (where name = 'done') from note")).toEqual(['1261|12']);
  });
});

describe('fields', () => {
  const THREE = `function person(id) { var gr = new GlideRecord('person'); gr.get(id); return gr; }
    var ida = person(1), omar = person(2), lin = person(3)`;

  it('compare by value, and are false when blank, false or zero', () =>
    expectValues(THREE, {
      "[ida.name == 'Ida Voss', 'Ida Voss' != ida.name, ida.name === 'Ida Voss']": [true, false, true],
      '[ida.department == omar.department, ida.department == lin.department, omar.manager == ida.sys_id]': [
        true,
        false,
        true,
      ],
      "[ida.active == true, ida.active == 'true', lin.active == false, lin.active == 'false']": [
        true,
        true,
        true,
        true,
      ],
      "[ida.salary == 100.5, ida.salary == '100.50', ida.visits == '', lin.salary == 0, lin.salary == null]": [
        true,
        true,
        false,
        false,
        true,
      ],
      '[!!ida.manager, !!omar.manager, !!lin.active, !!lin.email, !!ida.visits]': [false, true, false, false, false],
      "lin.email || 'none'": 'none',
      "(function () { switch (ida.department.code) { case 'FIN': return 'money'; } })()": 'money',
      '[omar.visits + 1, omar.salary > ida.salary, omar.sys_id + 1]': [4, true, '21'],
    }));

  it('are text, with values and display values', () =>
    expectValues(THREE, {
      "[ida.name.toUpperCase(), ida.name.length, ida.name.split(' ')[1], /Voss/.test(ida.name)]": [
        'IDA VOSS',
        8,
        'Voss',
        true,
      ],
      '[lin.email.nil(), gs.nil(lin.salary), JSUtil.nil(ida.visits), JSUtil.notNil(lin.active)]': [
        true,
        true,
        false,
        true,
      ],
      "[ida.getValue('active'), ida.getValue('manager'), ida.getValue('salary'), ida.getValue('skills')]": [
        '1',
        null,
        '100.50',
        'sql,tax',
      ],
      "[ida.getDisplayValue(), ida.getDisplayValue('department'), omar.manager.getDisplayValue()]": [
        'Ida Voss',
        'Finance',
        'Ida Voss',
      ],
      '[ida.last_login, ida.last_login.getDisplayValue()]': ['2024-07-01 22:30:00', '2024-07-02 00:30:00'],
      "[lin.manager.manager.department.code, ida.manager.department.code, lin.getValue('manager.name')]": [
        'FIN',
        '',
        'Omar T',
      ],
      '[omar.manager.getRefRecord().getUniqueValue(), ida.manager.getRefRecord().isValidRecord()]': ['1', false],
    }));

  it('has everything that the editor offers', async () => {
    const samples = {
      GlideRecord: 'gr',
      GlideAggregate: "new GlideAggregate('person')",
      GlideQueryCondition: "gr.addQuery('name', 'x')",
      GlideElement: 'gr.name',
      GlideDateTime: 'new GlideDateTime()',
      GlideDate: 'new GlideDate()',
      text: "''",
    };
    const members = Object.entries(API_MEMBERS).flatMap(([kind, signatures]) =>
      signatures.map((signature) => `${samples[kind] ?? kind}.${signature.split('(')[0]}`),
    );
    const all = [...members, ...API_GLOBALS];
    const present = await evaluate(
      `var gr = new GlideRecord('person'); return [${all}].map((each) => each !== undefined)`,
    );
    expect(all.filter((_, at) => !present[at])).toEqual([]);
  });
});

describe('writes', () => {
  it('inserts, updates and deletes, reading values by their field’s type', async () => {
    const answer = await evaluate(
      `
      var boss = new GlideRecord('person');
      boss.get(1);
      var gr = new GlideRecord('person');
      gr.initialize();
      gr.employee_number = ' E4 ';
      gr.setValue('salary', 0.1 + 0.2);
      gr.manager = boss.sys_id;
      gr.department.setDisplayValue('it');
      gr.worker_type = 'Contractor';
      gr.skills = ['a,b', 'c'];
      gr.start_date = boss.last_login;
      gr.setDisplayValue('last_login', '2024-01-01 12:00:00');
      var id = gr.insert();
      boss.visits += 1;
      boss.email = 'NULL';
      boss.last_login = new Date(0);
      boss.department = '2';
      var lin = new GlideRecord('person');
      lin.get(3);
      return [id, gr.active, gr.department.code, boss.update(), lin.deleteRecord(), lin.deleteRecord()];`,
      { timeZone: 'Europe/Berlin' },
    );
    expect(answer).toEqual(['4', 'true', 'IT', '1', true, false]);
    expect(
      await lines(
        'select employee_number, salary, manager, department, worker_type, skills, start_date, last_login from person where id = 4',
      ),
    ).toEqual(['E4|0.30|1|2|contractor|{"a,b",c}|2024-07-01|2024-01-01 11:00:00+00']);
    expect(await lines('select id, visits, email, last_login, department from person where id in (1, 3)')).toEqual([
      '1|1|∅|1970-01-01 00:00:00+00|2',
    ]);
  });

  it('updates and deletes all that a query finds', async () => {
    await evaluate(`
      var gr = new GlideRecord('person');
      gr.addQuery('department.code', 'FIN');
      gr.setValue('phone', '555');
      gr.updateMultiple();
      gr.initialize();
      gr.addInactiveQuery();
      gr.deleteMultiple();`);
    expect(await lines('select name, phone from person order by id')).toEqual(['Ida Voss|555', 'Omar T|555']);
  });

  it('never writes a protected field', async () => {
    await lines(`insert into rowgate.column_setting (target_table_id, column_name, protected)
      select id, 'name', true from rowgate.target_table where table_name = 'note'`);
    await expect(evaluate("new GlideRecord('note').name = 'x'")).rejects.toThrow('note.name is protected');
    await lines('delete from rowgate.column_setting');
  });
});

describe('GlideAggregate', () => {
  it('counts and sums, whole and by group', async () => {
    await lines("insert into person (name, department, salary) values ('IDA VOSS', 2, 1)");
    const answer = await evaluate(`
      function rows(build, read) {
        var ga = new GlideAggregate('person'), all = [];
        build(ga);
        ga.query();
        while (ga.next()) all.push(read(ga));
        return all.join(' ');
      }
      return [
        rows((ga) => { ga.addQuery('name', 'nobody'); ga.addAggregate('COUNT'); }, (ga) => ga.getAggregate('COUNT')),
        rows((ga) => { ga.addAggregate('SUM', 'salary'); ga.addAggregate('MAX', 'start_date'); },
          (ga) => ga.getAggregate('SUM', 'salary') + '/' + ga.getAggregate('MAX', 'start_date')),
        rows((ga) => { ga.addActiveQuery(); ga.addAggregate('COUNT', 'department'); ga.orderByAggregate('COUNT'); },
          (ga) => ga.department.getDisplayValue() + '=' + ga.getAggregate('COUNT', 'department')),
        rows((ga) => { ga.groupBy('name'); ga.addAggregate('COUNT'); ga.addHaving('COUNT', '>', 1); }, (ga) => ga.name),
        rows((ga) => { ga.groupBy('department.code'); ga.orderByDesc('department.code'); }, (ga) => ga.getValue('department.code')),
      ];`);
    expect(answer).toEqual(['0', '301.50/2021-06-01', 'Finance=2 IT=1', 'IDA VOSS', 'IT FIN']);
  });

  it('refuses an aggregate that it does not know', async () => {
    const code = "var ga = new GlideAggregate('person'); ga.addAggregate('MEDIAN', 'visits'); ga.query()";
    await expect(evaluate(code)).rejects.toThrow('no aggregate "MEDIAN"');
  });
});

it('finds an inet address that is given without its mask', async () => {
  await lines("alter table note add address inet; insert into note (address) values ('10.0.0.1'), ('10.0.0.1/24')");
  const found = await evaluate(
    "var note = new GlideRecord('note'); note.addQuery('address', '10.0.0.1'); note.query(); return note.getRowCount();",
  );
  await lines('alter table note drop address');
  expect(found).toBe(1);
});
