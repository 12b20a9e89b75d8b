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
  const onAfter = `// Joins the person to their groups, and ends the memberships that no longer fit.
if (target.getUniqueValue()) {
  const wanted = new Set(target${member(fields.status)} ? groupNames(target).map(groupId) : []);
  const held = new Set();
  const membership = new GlideRecord(${text(tables.members)});
  membership.addQuery(${text(tables.person)}, target.getUniqueValue());
  membership.query();
  while (membership.next()) {
    const group = membership.getValue(${text(tables.group)});
    if (wanted.has(group)) held.add(group);
    else if (membership.getValue('${SYNCED_BY}') === SYNCED_BY) membership.deleteRecord();
  }
  for (const group of wanted) {
    if (held.has(group)) continue;
    membership.initialize();
    membership.setValue(${text(tables.person)}, target.getUniqueValue());
    membership.setValue(${text(tables.group)}, group);
    membership.setValue('${SYNCED_BY}', SYNCED_BY);
    membership.insert();
  }
}
`;
  const onComplete = `// Leavers have no row, so their memberships end here.
const ended = new GlideRecord(${text(tables.members)});
ended.addQuery('${SYNCED_BY}', SYNCED_BY);
ended.addQuery(${text(`${tables.person}.${fields.status}`)}, false);
ended.deleteMultiple();
`;
  return [
    { when: 'onStart', script: onStart },
    { when: 'onAfter', script: onAfter },
    { when: 'onComplete', script: onComplete },
  ];
}
