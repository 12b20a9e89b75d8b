import type { MapInput } from '@/lib/maps/schema';
import type { WorkerSync } from './schema';

/** The field of a membership that names the map that made it. One made by hand leaves it empty. */
export const SYNCED_BY = 'synced_by';

export interface GroupTables {
  members: string;
  /** The members' references. */
  person: string;
  group: string;
  groups: string;
  groupName: string;
}

const text = JSON.stringify;
const member = (name: string): string => (/^[a-z_]\w*$/i.test(name) ? `.${name}` : `[${text(name)}]`);

/** Scripts, so that their writes are part of the run, and an admin can change how groups are named. */
export function groupScripts(sync: WorkerSync, tables: GroupTables, owner: string): NonNullable<MapInput['scripts']> {
  const { fields, lookups, groupsFrom } = sync;
  const [title, department] = [`person${member(fields.title)}`, `person${member(fields.department)}`];
  const rules = {
    department: `  if (${department}) names.push('Department: ' + ${department}${member(lookups.department.code)});`,
    title: `  if (${title}) names.push('Title: ' + ${title});`,
  };
  const onStart = `// Only memberships with this mark are ever removed.
var SYNCED_BY = ${text(owner)};
var employeeIds = [];

// The groups that an active person belongs in.
function groupNames(person) {
  var names = [];
${groupsFrom.map((part) => rules[part]).join('\n')}
  return names;
}

// Looked up once for each name, and made if it is new.
var groupIds = new Map();
function groupId(name) {
  if (!groupIds.has(name)) {
    var group = new GlideRecord(${text(tables.groups)});
    if (!group.get(${text(tables.groupName)}, name)) {
      group.initialize();
      group.setValue(${text(tables.groupName)}, name);
      group.insert();
    }
    groupIds.set(name, group.getUniqueValue());
  }
  return groupIds.get(name);
}
`;
  // Noting the row leaves the engine free to write in batches, which a script after each save would not.
  const onBefore = `employeeIds.push(source.getValue(${text(sync.columns.employeeId)}));\n`;
  return [
    { when: 'onStart', script: onStart },
    { when: 'onBefore', script: onBefore },
    { when: 'onComplete', script: onCompleteScript(sync, tables) },
  ];
}

function onCompleteScript({ table, fields }: WorkerSync, { members, person, group }: GroupTables): string {
  return `// Joins the file's people to their groups, and ends the memberships that no longer fit.
for (let done = 0; done < employeeIds.length; done += 1000) {
  const wanted = new Map();
  const person = new GlideRecord(${text(table)});
  person.addQuery(${text(fields.employeeId)}, 'IN', employeeIds.slice(done, done + 1000));
  person.query();
  while (person.next())
    wanted.set(person.getUniqueValue(), person${member(fields.status)} ? groupNames(person).map(groupId) : []);
  if (wanted.size === 0) continue;

  const held = new Set();
  const membership = new GlideRecord(${text(members)});
  membership.addQuery(${text(person)}, 'IN', [...wanted.keys()]);
  membership.query();
  while (membership.next()) {
    const id = membership.getValue(${text(person)});
    const group = membership.getValue(${text(group)});
    if (wanted.get(id).includes(group)) held.add(id + ' ' + group);
    else if (membership.getValue('${SYNCED_BY}') === SYNCED_BY) membership.deleteRecord();
  }

  for (const [id, groups] of wanted) {
    for (const group of groups) {
      if (held.has(id + ' ' + group)) continue;
      held.add(id + ' ' + group);
      membership.initialize();
      membership.setValue(${text(person)}, id);
      membership.setValue(${text(group)}, group);
      membership.setValue('${SYNCED_BY}', SYNCED_BY);
      membership.insert();
    }
  }
}

// Leavers have no row, so their memberships end here.
const ended = new GlideRecord(${text(members)});
ended.addQuery('${SYNCED_BY}', SYNCED_BY);
ended.addQuery(${text(`${person}.${fields.status}`)}, false);
ended.deleteMultiple();
`;
}
