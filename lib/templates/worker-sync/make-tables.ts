import { rawSql } from '@/db/connection';
import type { ImportSet } from '@/db/schema/staging';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { readRows } from '@/lib/staging/read-rows';
import { cellText } from '@/lib/staging/types';
import { createTable } from '@/lib/targets/design/create-table';
import { nameFrom, type TableDesign, tableDesignSchema } from '@/lib/targets/design/schema';
import { cleanText, foldKey } from '@/lib/targets/key-text';
import { type GroupTables, SYNCED_BY } from './group-scripts';
import { LOOKUPS, type Lookup, NEW_FIELDS, PART_NAMES, type Part, type WorkerSync } from './schema';

const ROWS_AT_ONCE = 5000;

const design = (name: string, fields: object[], displayField?: string): TableDesign =>
  tableDesignSchema.parse({
    name,
    label: name[0].toUpperCase() + name.slice(1).replaceAll('_', ' '),
    fields,
    displayField,
  });

const lookupsToMake = (sync: WorkerSync): Lookup[] =>
  sync.isNew ? LOOKUPS.filter((part) => sync.columns[part] && !sync.lookups[part].table) : [];

export function newGroupTables({ table }: WorkerSync): GroupTables {
  const groups = `${nameFrom(table, 40)}_group`;
  return { members: `${groups}_member`, person: 'person', group: 'member_of', groups, groupName: 'name' };
}

/** Makes whichever tables were asked for, once it is sure that every name is free. */
export async function makeTables(sync: WorkerSync, set: ImportSet, actor: Actor): Promise<void> {
  const codeFields = [
    { name: 'code', type: 'text', mandatory: true, unique: true },
    { name: 'name', type: 'text' },
  ];
  const designs = [
    ...lookupsToMake(sync).map((part) => design(part, codeFields, 'name')),
    ...(sync.isNew ? [peopleDesign(sync)] : []),
    ...(sync.groupsFrom.length && !sync.memberTable ? groupDesigns(sync) : []),
  ];
  const names = designs.map(({ name }) => name);
  const [taken] = await rawSql()`
    select relname from pg_class where relnamespace = 'public'::regnamespace and relname = any(${names}::text[])`;
  const clash = taken?.relname ?? names.find((name, at) => names.indexOf(name) < at);
  if (clash) {
    const advice = 'Choose another name or, if it is the right table, register it and choose it here.';
    throw new RowgateError('conflict', `The name ${clash} is taken, so nothing was made. ${advice}`);
  }
  for (const one of designs) await createTable(one, actor);
  for (const part of lookupsToMake(sync)) await fillCodes(part, set, sync.columns[part]);
}

function peopleDesign({ table, columns, lookups }: WorkerSync): TableDesign {
  const kinds: Partial<Record<Part, object>> = {
    employeeId: { mandatory: true, unique: true },
    manager: { type: 'reference' },
    department: { type: 'reference', references: lookups.department.table || 'department' },
    location: { type: 'reference', references: lookups.location.table || 'location' },
    status: { type: 'boolean' },
  };
  const isNamed = Boolean(columns.name || columns.firstName || columns.lastName);
  const parts = PART_NAMES.filter((part) => columns[part] || part === 'status' || (part === 'name' && isNamed));
  const fields = parts.map((part) => ({ name: NEW_FIELDS[part], type: 'text', ...kinds[part] }));
  return design(table, fields, isNamed ? NEW_FIELDS.name : NEW_FIELDS.employeeId);
}

function groupDesigns(sync: WorkerSync): TableDesign[] {
  const { members, person, group, groups, groupName } = newGroupTables(sync);
  return [
    design(groups, [{ name: groupName, type: 'text', mandatory: true, unique: true }]),
    design(members, [
      { name: person, type: 'reference', references: sync.table, mandatory: true },
      { name: group, type: 'reference', references: groups, mandatory: true },
      { name: SYNCED_BY, type: 'text' },
    ]),
  ];
}

/** An empty table would reject every row of the first run. */
async function fillCodes(table: string, set: ImportSet, column: string): Promise<void> {
  const position = set.columns.findIndex(({ name }) => name === column);
  const codes = new Map<string, string>();
  for (let done = 0; done < set.rowCount; done += ROWS_AT_ONCE) {
    const numbers = Array.from({ length: Math.min(ROWS_AT_ONCE, set.rowCount - done) }, (_, at) => done + at + 1);
    for (const { cells } of await readRows(set.id, numbers)) {
      const code = cleanText(cellText(cells[position]));
      if (code && !code.includes('\0') && !codes.has(foldKey(code))) codes.set(foldKey(code), code);
    }
  }
  const sql = rawSql();
  await sql`
    insert into public.${sql(table)} (code, name) select code, code from unnest(${[...codes.values()]}::text[]) code`;
}
