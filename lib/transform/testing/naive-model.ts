// The rules for one pair of tables, applied a row at a time to plain objects. It shares no code with the engine.

export const MODEL_TABLES = `
  create table team (id serial primary key, name text not null);
  create table member (
    id serial primary key, code text, email text unique, nick varchar(4), score int check (score >= 0),
    active boolean not null default true, team int references team, mentor int references member);`;

export const MEMBER_FIELDS = ['code', 'email', 'nick', 'score', 'active', 'team', 'mentor'];

const clean = (text) => text.trim().normalize('NFC');
const fold = (text, exact = false) => (exact ? clean(text) : clean(text).toLowerCase());
const isBlank = (value) => value === null || value === undefined || value === '';

function convert(name, text) {
  if (name === 'nick') return [...text].length > 4 ? undefined : text;
  if (name === 'score') return /^-?\d+$/.test(text) ? String(Number(text)) : undefined;
  if (name === 'active') return { yes: 'true', true: 'true', no: 'false', 0: 'false' }[text.toLowerCase()];
  return text;
}

export class NaiveModel {
  constructor(teams, members) {
    this.teams = teams.map((name, index) => ({ id: String(index + 1), name }));
    this.members = members.map((member, index) => ({ id: String(index + 1), ...member }));
    this.lastIds = { team: teams.length, member: members.length };
  }

  /** Answers each row's state, reason, flags and record. */
  run(map, rows) {
    Object.assign(this, { map, rows, seen: new Set(), failedKeys: new Set(), waiting: new Map() });
    const outcomes = rows.map((row) => this.transform(row));
    this.link();
    return outcomes;
  }

  transform(row) {
    const outcome = { state: 'ignored', reason: 'unchanged', flags: [], targetId: null };
    const work = { outcome, draft: {}, errors: [], skips: [], faulty: new Set(), newTeam: null, waitsFor: null };
    const keys = this.map.fields.filter((field) => field.coalesce);
    for (const field of keys) this.fill(field, row, work);
    const record = this.match(keys, work);
    for (const field of this.map.fields.filter((each) => !each.coalesce)) this.fill(field, row, work);
    const teamsBefore = [...this.teams];
    if (work.newTeam && !work.errors.length && !work.skips.length) {
      work.draft.team = String(++this.lastIds.team);
      this.teams.push({ id: work.draft.team, name: work.newTeam });
      outcome.flags.push('foreign_insert');
    }
    if (work.draft.active === null && (record || work.key !== undefined || !(work.errors.length + work.skips.length)))
      work.errors.push('mandatory');
    if (!work.errors.length && !work.skips.length) this.save(record, work);
    if (work.errors.length || work.skips.length) {
      this.teams = teamsBefore;
      if (!record && work.key !== undefined) this.failedKeys.add(work.key);
      outcome.flags = outcome.flags.filter((flag) => flag !== 'foreign_insert' && flag !== 'value_ignored');
      return Object.assign(outcome, {
        state: work.errors.length ? 'error' : 'skipped',
        reason: work.errors[0] ?? work.skips[0],
      });
    }
    if (work.draft.mentor !== undefined || work.waitsFor) this.waiting.delete(outcome.targetId);
    if (work.waitsFor) this.waiting.set(outcome.targetId, { ...work.waitsFor, outcome });
    return outcome;
  }

  fill(field, row, work) {
    const name = field.target;
    const text = clean(row[name]);
    const refuse = (list, reason) => list.push(reason) && work.faulty.add(name);
    if (text === '') {
      if (field.copyEmpty ?? this.map.copyEmptyFields) work.draft[name] = null;
    } else if (name === 'team' || name === 'mentor') {
      const hits = this.lookUp(name, text);
      const isSupplied =
        name === 'mentor' &&
        this.map.fields.some(({ target }) => target === 'code') &&
        this.rows.some(({ code }) => fold(code) === fold(text));
      if (hits.length === 1) work.draft[name] = hits[0].id;
      else if (hits.length) refuse(work.skips, 'ambiguous_reference');
      else if (isSupplied) work.waitsFor = { text };
      else if (field.choiceAction === 'create') work.newTeam = text;
      else if (field.choiceAction !== 'ignore' || field.coalesce) refuse(work.skips, 'unknown_reference');
      else if (!work.outcome.flags.includes('value_ignored')) work.outcome.flags.push('value_ignored');
    } else if (convert(name, text) === undefined) refuse(work.errors, 'invalid_value');
    else work.draft[name] = convert(name, text);
  }

  lookUp(name, text) {
    if (name === 'team') return this.teams.filter((team) => fold(team.name) === fold(text));
    return this.members.filter(({ code }) => code !== null && fold(code) === fold(text));
  }

  match(keys, work) {
    const { outcome, draft } = work;
    if (!keys.length || work.faulty.size) return null;
    const isNew = ({ target }) => target === 'team' && work.newTeam;
    const blanks = keys.filter((field) => isBlank(draft[field.target]) && !isNew(field));
    if (blanks.some((field) => !field.coalesceEmpty)) {
      if (!this.map.insertOnEmptyKey) work.skips.push('empty_key');
      return null;
    }
    if (keys.some(isNew)) return null;
    const keyOf = (values) =>
      JSON.stringify(keys.map((field) => fold(values[field.target] ?? '', field.caseSensitive)));
    work.key = keyOf(draft);
    const [record, second] = this.members.filter((member) => keyOf(member) === work.key);
    if (record ? this.seen.has(record.id) : this.failedKeys.has(work.key)) outcome.flags.push('repeated_key');
    if (!record) return null;
    this.seen.add(record.id);
    outcome.targetId = record.id;
    if (blanks.length) outcome.flags.push('matched_on_empty');
    if (second && this.map.multipleMatches === 'skip') work.skips.push('multiple_matches');
    else if (second) outcome.flags.push('multiple_matches');
    return record;
  }

  save(record, work) {
    const { outcome } = work;
    const differs = ([name, value]) =>
      !record || (record[name] !== value && !(isBlank(record[name]) && isBlank(value)));
    const changes = Object.fromEntries(Object.entries(work.draft).filter(differs));
    if (record && changes.mentor && this.isHierarchy()) {
      work.waitsFor = { id: changes.mentor };
      delete changes.mentor;
    }
    if (record && !Object.keys(changes).length) return;
    const empty = Object.fromEntries(MEMBER_FIELDS.map((name) => [name, name === 'active' ? 'true' : null]));
    const saved = { ...(record ?? { id: String(++this.lastIds.member), ...empty }), ...changes };
    const isTaken =
      saved.email !== null && this.members.some((other) => other !== record && other.email === saved.email);
    if (isTaken || Number(saved.score) < 0) {
      work.errors.push('constraint');
      return;
    }
    if (record) Object.assign(record, saved);
    else this.members.push(saved);
    this.seen.add(saved.id);
    Object.assign(outcome, { state: record ? 'updated' : 'inserted', reason: null, targetId: saved.id });
  }

  isHierarchy() {
    return this.map.fields.some((field) => field.hierarchy);
  }

  link() {
    const byId = (id) => this.members.find((member) => member.id === id);
    const links = [...this.waiting].flatMap(([recordId, { text, id, outcome }]) => {
      const hits = id ? [byId(id)] : this.lookUp('mentor', text);
      if (hits.length !== 1) outcome.flags.push('unresolved_reference');
      return hits.length === 1
        ? { record: byId(recordId), earlier: byId(recordId).mentor, id: hits[0].id, outcome }
        : [];
    });
    for (const { record, id } of links) record.mentor = id;
    for (const { record, outcome } of this.isHierarchy() ? links.toReversed() : []) {
      let above = byId(record.mentor);
      for (let hops = 0; above && above !== record && hops < this.members.length; hops++) above = byId(above.mentor);
      if (above !== record) continue;
      record.mentor = null;
      outcome.flags.push('reference_cycle');
    }
    for (const { record, earlier, outcome } of links) {
      if (record.mentor !== earlier && outcome.state === 'ignored')
        Object.assign(outcome, { state: 'updated', reason: null });
    }
  }
}
