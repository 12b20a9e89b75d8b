import { describe, expect, it } from 'vitest';
import { lines } from '@/db/testing/database';
import { readChangesOfRows } from '@/lib/history/read-changes';
import { countLog, readLog } from '../log/read-log';
import { KEY, NAME, on, runMap, usePeople } from '../testing/scripted-import';
import { tryScripts } from '../try-scripts';

usePeople();

const TWO = ['id,name', 'E1,Ida Marsh', 'E7,Nia Holt'];
const wrapped = (body) =>
  `(function runTransformScript(source, map, log, target /*undefined onStart*/) {\n${body}\n})(source, map, log, target);`;
const NOTE = "var note = new GlideRecord('note'); note.name = source.u_id; note.insert();";

describe('events', () => {
  it('run in ServiceNow’s order, with its variables', async () => {
    const { logged, run } = await runMap(TWO, {
      fields: [
        { target: 'employee_number', coalesce: true, script: "log.info('key ' + action); answer = source.u_id" },
        { target: 'name', script: "log.info('field ' + action + ' ' + target.name); return source.u_name" },
      ],
      scripts: [
        on('onComplete', wrapped("log.info('complete ' + source.u_id + ' ' + target.sys_id + ' ' + seen.size);")),
        on(
          'onAfter',
          wrapped("log.info(['after', action, source.sys_import_state, target.sys_id, target.active].join(' '));"),
        ),
        on(
          'map',
          '(function transformRow(source, target, map, log, isUpdate) { log.info("map " + isUpdate + " " + target.name); })(source, target, map, log, action === "update");',
        ),
        on('onBefore', "log.info('second')", { order: 200 }),
        on('onBefore', "const row = source.sys_import_row; seen.add(row); log.info('first ' + row)"),
        on('onBefore', "log.info('off')", { active: false }),
        on(
          'onStart',
          `const seen = new Set(); ${wrapped("log.info([typeof target, source.u_id.nil(), map.name, map.source_table, map.target_table, import_set.sys_id].join(' '));")}`,
        ),
      ],
    });
    expect(logged).toEqual([
      `undefined true feed u_feed person ${run.importSetId}`,
      ...[
        'key undefined',
        'first 0',
        'second',
        'field update Ida Voss',
        'map true Ida Marsh',
        'after update updated 1 true',
      ],
      ...['key undefined', 'first 1', 'second', 'field insert ', 'map false Nia Holt', 'after insert inserted 4 true'],
      'complete E7 4 2',
    ]);
  });

  it('do not have a value that they rewrote read by the format of the file’s column', async () => {
    const { states } = await runMap(['id,pay', 'E7,"1,250"', 'E8,"2,5"', 'E9,"1,250"'], {
      fields: [KEY, { source: 'pay', target: 'salary' }],
      scripts: [on('onBefore', "source.u_pay = source.u_pay.replace(',', '.')")],
    });
    expect(states).toEqual(['error:invalid_value', 'inserted', 'inserted']);
    expect(await lines('select salary::text from person where id > 3 order by id')).toEqual(['2.50', '1.25']);
  });

  it('do not run onAfter for a row that is skipped or an error', async () => {
    const { states } = await runMap(['id,visits', 'E7,1', ',1', 'E8,many'], {
      fields: [KEY, { source: 'visits', target: 'visits' }],
      scripts: [on('onAfter', "var note = new GlideRecord('note'); note.name = source.u_id; note.insert();")],
    });
    expect(states).toEqual(['inserted', 'skipped:empty_key', 'error:invalid_value']);
    expect(await lines('select name from note')).toEqual(['E7']);
  });

  it('ignore a row, for which later onBefore scripts do not run but onAfter does', async () => {
    const { states, outcomes, logged } = await runMap([...TWO, 'E2,x', 'E3,y'], {
      fields: [KEY, { target: 'name', script: "if (source.u_id == 'E3') ignore = true; answer = source.u_name" }],
      scripts: [
        on('onBefore', wrapped("if (action == 'insert') { ignore = true; status_message = 'Update only'; }")),
        on('onBefore', 'log.info(source.u_id)'),
        on('map', "let ignore = source.u_id == 'E2'"),
        on('onAfter', 'log.info(source.sys_import_state + ignore)'),
      ],
    });
    expect(states).toEqual(['updated', 'ignored:script', 'ignored:script', 'ignored:script']);
    expect(outcomes.map(({ message }) => message)).toEqual([
      null,
      'Update only.',
      'The map script ignored the row.',
      'A field script ignored the row.',
    ]);
    expect(logged.join()).toBe('E1,updatedfalse,ignoredfalse,E2,ignoredfalse,E3,ignoredfalse');
  });

  it.each(['onStart', 'onBefore', 'onAfter', 'onComplete'])(
    'fail the run when %s sets error, and keep the log',
    async (when) => {
      const { run, logged } = await runMap(TWO, {
        scripts: [on(when, `${NOTE} log.info('said'); error = true; error_message = 'Stop here';`)],
      });
      expect(run).toMatchObject({
        status: 'failed',
        message: expect.stringContaining(`${when} script set error: Stop here.`),
      });
      expect(logged).toEqual(['said', `${when} script set error: Stop here.`]);
      expect(await lines('select (select count(*) from note), name from person where id = 1')).toEqual(['0|Ida Voss']);
    },
  );

  it.each(['onStart', 'onAfter', 'onComplete'])('fail the run when %s throws', async (when) => {
    const { run } = await runMap(TWO, { scripts: [on(when, wrapped('null.x;'))] });
    expect(run).toMatchObject({
      status: 'failed',
      message: expect.stringContaining(`${when} script, line 2: TypeError`),
    });
  });

  it.each([
    ['onBefore', "throw 'No'", 'onBefore script, line 1: No.'],
    ['map', "{ error = true; error_message = 'No\\0'; }", 'Map script set error: No␀.'],
    [
      'map',
      'source.u_nmae',
      'Map script, line 1: The import set has no column "u_nmae". Its columns are u_id, u_name.',
    ],
  ])('fail one row in %s, and take back what it wrote: %s', async (when, code, message) => {
    const { states, outcomes } = await runMap(TWO, { scripts: [on(when, `${NOTE} if (source.u_id == 'E1') ${code}`)] });
    expect(states).toEqual(['error:script', 'inserted']);
    expect(outcomes[0].message).toBe(message);
    expect(await lines('select name from note')).toEqual(['E7']);
  });

  it('decide on unknown references and choices', async () => {
    await lines(`with list as (insert into rowgate.choice_list (target_table_id, column_name)
        select id, 'phone' from rowgate.target_table where table_name = 'person' returning id)
      insert into rowgate.choice (choice_list_id, value, label) select id, 'desk', 'Desk' from list`);
    const decide = "log.info(name + '=' + value); ignore = value == 'Typo'; error = value == 'Bad';";
    const { states, logged } = await runMap(
      ['id,dept,phone,boss', 'E4,Legal,,', 'E5,Typo,,', 'E6,Bad,,', 'E7,,Cell,', 'E8,,Bad,', 'E9,,,Nobody'],
      {
        fields: [
          KEY,
          { source: 'dept', target: 'department', choiceAction: 'create' },
          { source: 'phone', target: 'phone', choiceAction: 'create' },
          { source: 'boss', target: 'manager' },
        ],
        scripts: [
          on('onForeignInsert', decide),
          on('onChoiceCreate', decide),
          on('onReject', `log.info('rejected ' + value); ${NOTE}`),
        ],
      },
    );
    await lines('delete from rowgate.choice_list');
    expect(states.join().replace(/\+\w+/g, '')).toBe(
      'inserted,inserted,skipped:unknown_reference,inserted,skipped:unknown_choice,skipped:unknown_reference',
    );
    expect(logged.join()).toBe(
      'department=Legal,department=Typo,department=Bad,rejected Bad,phone=Cell,phone=Bad,rejected Bad,rejected Nobody',
    );
    expect(await lines('select name from department where id > 2 union all select name from note')).toEqual([
      'Legal',
      'E6',
      'E8',
      'E9',
    ]);
  });
});

describe('source, target and answer', () => {
  it('lets onBefore change the source for later field maps, but not the match', async () => {
    const script = "source.u_name = source['u_' + 'name'].toUpperCase(); source.setValue('u_id', 'E2');";
    const list = "for (var column in source) log.info(column + '=' + source[column])";
    const { logged } = await runMap(TWO.slice(0, 2), { scripts: [on('onBefore', script), on('map', list)] });
    expect(logged).toEqual(['u_id=E2', 'u_name=IDA MARSH']);
    expect(await lines('select employee_number, name from person where id < 3 order by id')).toEqual([
      'E1|IDA MARSH',
      'E2|Omar T',
    ]);
  });

  it('reads answers by their type', async () => {
    const department = "var d = new GlideRecord('department'); d.get('code', 'it'); answer = d.sys_id";
    const answers = {
      department,
      salary: 'answer = 1.234 * 1000',
      active: 'answer = false',
      skills: "answer = ['a', 'b']",
      email: 'answer = null',
      name: '',
      start_date: "answer = new GlideDateTime('2024-05-01 23:00:00')",
      last_login: "answer = new GlideDateTime('2024-05-01 23:00:00')",
    };
    const fields = [KEY, ...Object.entries(answers).map(([target, script]) => ({ target, script }))];
    await runMap(TWO.slice(0, 2), { fields, copyEmptyFields: true, timeZone: 'Asia/Tokyo' });
    expect(await lines(`select ${Object.keys(answers)} from person where id = 1`)).toEqual([
      '2|1234.00|f|{a,b}|∅|Ida Voss|2024-05-01|2024-05-01 23:00:00+00',
    ]);
  });

  it('saves the target once when a script calls target.update()', async () => {
    const { run, states, outcomes } = await runMap(TWO, {
      scripts: [
        on(
          'map',
          "target.phone = '555'; var id = target.update(); var n = new GlideRecord('note'); n.person = id; n.insert();",
        ),
        on('onAfter', "target.visits = target.name.changes() ? 7 : 0; target.update(); target.email = 'unsaved';"),
      ],
    });
    expect(states).toEqual(['updated', 'inserted']);
    expect(outcomes.map(({ targetId }) => targetId)).toEqual(['1', '4']);
    expect(
      await lines(
        "select p.name, phone, visits, email = 'unsaved' from person p join note on person = p.id order by p.id",
      ),
    ).toEqual(['Ida Marsh|555|7|f', 'Nia Holt|555|7|∅']);
    const changes = await readChangesOfRows(run.id, [2]);
    expect(changes.map(({ kind, target, cause }) => `${kind} ${target} ${cause}`)).toEqual([
      'insert person script',
      'insert note script',
      'update person script',
    ]);
  });

  it('takes a new record’s id from setNewGuidValue, and passes on the response', async () => {
    const { outcomes } = await runMap(TWO, {
      scripts: [on('onBefore', "target.setNewGuidValue(50); if (action == 'insert') response.made = source.u_id;")],
    });
    expect(outcomes.map(({ targetId, response }) => [targetId, response])).toEqual([
      ['1', undefined],
      ['50', { made: 'E7' }],
    ]);
  });
});

describe('the log', () => {
  it('survives a dry run, and is found by row, level and text', async () => {
    const { run } = await runMap(
      TWO,
      {
        scripts: [
          on('onBefore', "log.info('50% of ' + source.u_id); gs.warn('careful')"),
          on('onComplete', "gs.info('50 done')"),
        ],
      },
      { dryRun: true },
    );
    const read = async (filter) =>
      (await readLog(run.id, filter, { offset: 0, limit: 9 })).map(
        ({ row, script, message }) => `${row}|${script}|${message}`,
      );
    expect(await read({ row: 2, level: 'info' })).toEqual(['2|onBefore script|50% of E7']);
    expect(await read({ search: '50%' })).toHaveLength(2);
    expect(await read({ search: 'oncomplete' })).toEqual(['0|onComplete script|50 done']);
    expect(await countLog(run.id)).toEqual({ all: 5, debug: 0, info: 3, warn: 2, error: 0 });
  });
});

describe('trying a script', () => {
  it('gives the answer, the log and the outcome, and keeps nothing', async () => {
    const { run } = await runMap(TWO, {}, { dryRun: true });
    const trial = (script, row = 2) =>
      tryScripts({
        importSetId: run.importSetId,
        row,
        fieldIndex: 1,
        definition: { name: 'x', target: 'person', fields: [KEY, { target: NAME.target, script }] },
      });
    expect(await trial(`${NOTE} log.info('hello'); answer = source.u_name + '!'`)).toMatchObject({
      answer: 'Nia Holt!',
      outcome: { state: 'inserted' },
      log: [{ message: 'hello' }],
      writes: [{ title: 'Would insert into note' }, { title: 'Would insert into person' }],
    });
    expect(await lines('select count(*) from note')).toEqual(['0']);
    expect((await trial('for (;;) {}')).failure).toMatch(/Row 2: Script for name.*time limit/);
    await expect(trial('', 3)).rejects.toThrow('Choose a row from 1 to 2.');

    const { log } = await trial("for (var i = 0; i < 600; i++) log.info(i ? i : 'x'.repeat(5000))");
    expect([log.length, log[0].message.length, log[500].message]).toEqual([
      501,
      4001,
      expect.stringContaining('The log is full'),
    ]);
  });
});
