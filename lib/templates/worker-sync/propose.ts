import type { StagingColumn } from '@/lib/staging/types';
import type { Catalog, TargetColumn, TargetTable } from '@/lib/targets/types';
import { LOOKUPS, NEW_FIELDS, PART_NAMES, type Part, type WorkerSync } from './schema';

const PERSON = '(employee|emp|worker|staff|person|personnel|associate)';
const ID = '(id|number|no|nr|num)';
const BOSS = '(manager|mgr|supervisor|reportsto|boss)';

/** Names without case or punctuation, the likeliest first. */
const NAMES: Record<Part, string[]> = {
  employeeId: [`${PERSON}${ID}`, `${ID}|pernr|${PERSON}`],
  name: [`(full|display|preferred|legal|${PERSON})?name`, 'cn'],
  firstName: ['(first|given|fore)name|first'],
  lastName: ['(last|family|sur)name|last|sn'],
  email: ['(work|business|primary)?e?mail(address)?'],
  title: ['(job|business|position)?title', 'position|job'],
  manager: [`${BOSS}${PERSON}?${ID}`, BOSS],
  department: [`(department|dept)(code|${ID})`, 'department|dept|orgunit'],
  location: [`(location|loc|site|office)(code|${ID})`, 'location|site|office'],
  status: [`(${PERSON}|employment)?status`, '(is)?active|enabled'],
};

const MEANS_ACTIVE = /^(a|active|current|employed|enabled|true|yes|y|1|l|loa|(on |paid )?leave( of absence)?)$/i;
const MEANS_GONE = /^(t|i|inactive|terminated|left|leaver|retired|resigned|withdrawn|disabled|false|no|n|0)$/i;

/** A first file often has no leavers, so these are mapped whether or not it shows them. */
export const USUAL_STATUSES = { Active: true, Inactive: false, Terminated: false };

/** Undefined for a status that only a person can judge. */
export function meansActive(status: string): boolean | undefined {
  if (MEANS_ACTIVE.test(status)) return true;
  return MEANS_GONE.test(status) ? false : undefined;
}

function findNamed<Item>(part: Part, items: Item[], nameOf: (item: Item) => string): Item | undefined {
  const plain = (item: Item) =>
    nameOf(item)
      .toLowerCase()
      .replace(/^u_|[^a-z0-9]/g, '');
  return NAMES[part].flatMap((pattern) => items.filter((item) => new RegExp(`^(${pattern})$`).test(plain(item))))[0];
}

function forEachPart(name: (part: Part) => string | undefined): Record<Part, string> {
  return Object.fromEntries(PART_NAMES.map((part) => [part, name(part) ?? ''])) as Record<Part, string>;
}

export function proposeColumns(columns: StagingColumn[]): WorkerSync['columns'] {
  return forEachPart((part) => findNamed(part, columns, ({ label }) => label)?.name);
}

/** The fields of a table that can hold a part. */
export function fieldsFor(part: Part, table: TargetTable): TargetColumn[] {
  return table.columns.filter(({ type, reference, generated, protected: isProtected }) => {
    if (generated || isProtected || type.kind === 'array') return false;
    if (part === 'status') return type.kind === 'boolean';
    if (part === 'manager') return reference?.table === table.name;
    if (part === 'department' || part === 'location') return reference && reference.table !== table.name;
    return !reference && type.kind !== 'boolean';
  });
}

export function proposeLookup(table: TargetTable | undefined): WorkerSync['lookups']['department'] {
  if (!table) return { table: '', code: 'code' };
  return { table: table.name, code: table.columns.find(({ name }) => /(^|_)code$/.test(name))?.name ?? '' };
}

/** How a table links people to groups, if it does. */
export function memberLinks(table: TargetTable, people: string): { person: string; group: TargetColumn } | undefined {
  const links = table.columns.filter(({ reference, type }) => reference && type.kind !== 'array');
  const [toPeople, toOthers] = [true, false].map((is) =>
    links.filter((link) => (link.reference?.table === people) === is),
  );
  if (table.name === people || toPeople.length !== 1 || toOthers.length !== 1) return undefined;
  return { person: toPeople[0].name, group: toOthers[0] };
}

type Destination = Pick<WorkerSync, 'table' | 'isNew' | 'fields' | 'lookups' | 'memberTable'>;

/** For a table that exists or, with none, for a new one. */
export function proposeDestination(catalog: Catalog, table?: TargetTable): Destination {
  const fields = table
    ? forEachPart((part) => findNamed(part, fieldsFor(part, table), ({ name }) => name)?.name)
    : NEW_FIELDS;
  const [department, location] = LOOKUPS.map((part) => {
    const name = table ? table.columns.find((column) => column.name === fields[part])?.reference?.table : part;
    return proposeLookup(name ? catalog[name] : undefined);
  });
  const members =
    table && Object.values(catalog).find((one) => /member/.test(one.name) && memberLinks(one, table.name));
  return {
    table: table?.name ?? 'worker',
    isNew: !table,
    fields,
    lookups: { department, location },
    memberTable: members?.name ?? '',
  };
}
