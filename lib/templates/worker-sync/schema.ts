import { z } from 'zod';

export const PARTS = {
  employeeId: 'Employee ID',
  name: 'Name',
  firstName: 'First name',
  lastName: 'Last name',
  email: 'Email',
  title: 'Title',
  manager: 'Manager’s employee ID',
  department: 'Department code',
  location: 'Location code',
  status: 'Status',
} as const;

export type Part = keyof typeof PARTS;
export const PART_NAMES = Object.keys(PARTS) as Part[];
export const LOOKUPS = ['department', 'location'] as const;
export type Lookup = (typeof LOOKUPS)[number];

/** The fields of a table that the template makes. */
export const NEW_FIELDS: Record<Part, string> = {
  employeeId: 'employee_id',
  name: 'name',
  firstName: 'first_name',
  lastName: 'last_name',
  email: 'email',
  title: 'title',
  manager: 'manager',
  department: 'department',
  location: 'location',
  status: 'active',
};

/** A name for each part, or '' for none. */
const namesSchema = z.record(z.enum(PART_NAMES), z.string());

export const workerSyncSchema = z
  .object({
    importSetId: z.int(),
    table: z.string().trim().min(1, 'Give the table a name.'),
    isNew: z.boolean(),
    columns: namesSchema,
    fields: namesSchema,
    /** Where codes are looked up. With no table, one is made and filled with the codes in the file. */
    lookups: z.record(z.enum(LOOKUPS), z.object({ table: z.string(), code: z.string() })),
    /** Whether each status means active. */
    statuses: z.record(z.string(), z.boolean()),
    groupsFrom: z.array(z.enum(['department', 'title'])),
    /** Left blank, tables of groups and members are made. */
    memberTable: z.string(),
  })
  .superRefine(({ table, isNew, columns, fields, lookups, groupsFrom }, context) => {
    const refuse = (path: string[], message: string) => context.addIssue({ code: 'custom', path, message });
    if (isNew && !/^[a-z][a-z0-9_]{0,39}$/.test(table))
      refuse(['table'], 'Use up to 40 small letters, digits and _, starting with a letter.');
    if (!columns.employeeId) refuse(['columns', 'employeeId'], 'Choose the column that identifies each worker.');
    if (!fields.status) refuse(['fields', 'status'], 'Choose the field that says who is active.');
    for (const part of PART_NAMES)
      if (columns[part] && !fields[part]) refuse(['fields', part], 'Choose a field, or leave the column out.');
    for (const part of LOOKUPS)
      if (columns[part] && !lookups[part].code) refuse(['lookups', part], 'Choose the field that holds the code.');
    for (const part of groupsFrom) if (!columns[part]) refuse(['columns', part], `Groups by ${part} need this column.`);
  });

export type WorkerSync = z.output<typeof workerSyncSchema>;
