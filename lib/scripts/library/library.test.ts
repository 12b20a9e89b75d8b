import { describe, expect, it } from 'vitest';
import { lines } from '@/db/testing/database';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { evaluate, on, runMap, usePeople } from '../testing/scripted-import';
import { deleteInclude, saveInclude } from './includes';
import { listProperties, saveProperty } from './properties';
import { saveRule } from './rules';

usePeople();

const FEED = ['id,name', 'E1,Ida Marsh', 'E2,Omar T', 'E7,Nia Holt'];
const rule = (name, when, script, more = {}) =>
  saveRule({ table: 'person', name, when, script, ...more }, COMMAND_LINE);

describe('includes and properties', () => {
  it('reach scripts while they are active, and are audited', async () => {
    const include = { name: 'domain', script: "function domain() { return gs.getProperty('mail.domain'); }" };
    const id = await saveInclude(include, COMMAND_LINE);
    await saveProperty({ name: 'mail.domain', value: 'example.test' }, COMMAND_LINE);
    expect(await evaluate('return domain()')).toBe('example.test');
    await expect(saveInclude(include, COMMAND_LINE)).rejects.toThrow('Another script include is named domain.');
    await saveInclude({ ...include, id, active: false }, COMMAND_LINE);
    await expect(evaluate('return domain()')).rejects.toThrow("'domain' is not defined");
    await deleteInclude(id, COMMAND_LINE);
    await expect(saveInclude({ ...include, id }, COMMAND_LINE)).rejects.toThrow('has been deleted');
    expect(await lines("select action from rowgate.audit_entry where subject = 'domain' order by id")).toEqual([
      'Saved script include',
      'Saved script include',
      'Deleted script include',
    ]);
    expect(await listProperties({ ...COMMAND_LINE, role: 'analyst' })).toMatchObject([{ value: null }]);
  });

  it('are refused with a syntax error or a name that no script could use', async () => {
    await expect(saveInclude({ name: 'Ok', script: '\nvar = 1' }, COMMAND_LINE)).rejects.toThrow('Line 2');
    await expect(saveInclude({ name: 'my utils', script: '' }, COMMAND_LINE)).rejects.toThrow('name of the class');
  });
});

describe('business rules', () => {
  it('run around each write, in order, with current and previous', async () => {
    const describeSave =
      "log.info([current.operation(), current.sys_id, previous ? previous.name : 'new', current.name, current.name.changes(), current.phone].join('|'))";
    await rule('after', 'after', describeSave);
    await rule(
      'second',
      'before',
      "(function executeRule(current, previous) { current.phone += 'b'; })(current, previous);",
      { order: 200 },
    );
    await rule('first', 'before', "current.phone = 'a'");
    await rule('inserts', 'before', 'current.visits = 1', { onUpdate: false });
    await rule('conditional', 'before', "current.email = ''", { condition: "current.name.changesFrom('Ida Voss');" });
    await rule('off', 'before', 'throw 1', { active: false });
    const { states, logged } = await runMap(FEED, {});
    expect(states).toEqual(['updated', 'ignored:unchanged', 'inserted']);
    expect(logged).toEqual(['update|1|Ida Voss|Ida Marsh|true|ab', 'insert|4|new|Nia Holt|true|ab']);
    expect(await lines('select phone, visits, email from person where id in (1, 4) order by id')).toEqual([
      'ab|0|∅',
      'ab|1|∅',
    ]);
  });

  it('refuse a row as policy, unless the map has them off', async () => {
    await rule('No hires', 'before', "gs.addErrorMessage('Ask HR first'); current.setAbortAction(true);", {
      condition: 'current.isNewRecord()',
    });
    const { states, outcomes } = await runMap([...FEED, 'E3,Lin'], {});
    expect(states).toEqual(['updated', 'ignored:unchanged', 'error:policy', 'updated']);
    expect(outcomes[2].message).toBe('The business rule “No hires” refused it. Ask HR first.');
    expect((await runMap(FEED, { runBusinessRules: false })).states[2]).toBe('inserted');
  });

  it('run for a script’s own writes, but not after setWorkflow(false)', async () => {
    await rule(
      'guard',
      'before',
      "var gr = 'mine'; if (current.name == 'no') current.setAbortAction(true); else current.name += '!'",
      { table: 'note' },
    );
    const answer = await evaluate(`return ['yes', 'no', 'quiet'].map((name) => {
      gr = new GlideRecord('note');
      gr.setWorkflow(name != 'quiet');
      gr.name = name;
      return gr.insert() && gr.name;
    })`);
    expect(answer).toEqual(['yes!', null, 'quiet']);
  });

  it('do not set themselves off, and run once when a script saves the target', async () => {
    await rule('count', 'after', 'current.visits += 1; current.update();', { onInsert: false });
    await runMap(FEED.slice(0, 2), {});
    await runMap(['id,name', 'E2,Omar Teal'], { scripts: [on('map', 'target.update()')] });
    expect(await lines('select visits from person where id < 3 order by id')).toEqual(['1', '4']);
  });

  it('stop when they set each other off without end', async () => {
    await rule('again', 'after', "new GlideRecord('note').insert()", { table: 'note' });
    await expect(evaluate("new GlideRecord('note').insert()")).rejects.toThrow('more than 10 deep');
  });
});
