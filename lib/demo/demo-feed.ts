import type { MapInput } from '@/lib/maps/schema';

export const DEMO_SOURCE = 'Demo HR feed';
export const DEMO_FILE = 'hr-feed.csv';
export const DEMO_HEADERS = ['id', 'email', 'name', 'dept'];

export const DEMO_ROWS = [
  { cells: ['E1', 'Ida.Voss@Example.test', 'Ida Voss', 'Finance'], catch: 'Her address comes in other capitals.' },
  { cells: ['E2', 'omar.t@example.test', 'Omar Teal', 'Finanse'], catch: 'His department is misspelt.' },
  { cells: ['E3', 'lin.marsh@example.test', 'Lin Marsh', 'IT'], catch: 'Was Lin Abara: new name, new address.' },
  { cells: ['E4', '', 'Nia Holt', 'IT'], catch: 'A new hire with no address yet.' },
];

export interface DemoLesson {
  title: string;
  explanation: string;
  /** The one that a feed should use, and the only one left active. */
  sound: boolean;
  map: MapInput;
}

const NUMBER = { source: 'u_id', target: 'employee_number' };
const EMAIL = { source: 'u_email', target: 'email' };
const NAME = { source: 'u_name', target: 'name' };
const DEPARTMENT = { source: 'u_dept', target: 'department' };

function byEmail(coalesceEmpty: boolean): MapInput['fields'] {
  return [NUMBER, { ...EMAIL, coalesce: true, coalesceEmpty }, NAME, { ...DEPARTMENT, choiceAction: 'create' }];
}

export const DEMO_LESSONS: DemoLesson[] = [
  {
    title: 'A key that changes makes duplicates',
    explanation:
      'Matched on email, Lin’s new address finds nobody, so row 3 inserts a second Lin. The map also creates departments that it cannot find, so row 2 makes one called Finanse.',
    sound: false,
    map: { name: 'Demo 1: by email', target: 'sys_user', insertOnEmptyKey: true, fields: byEmail(false) },
  },
  {
    title: 'A blank key can hit the wrong record',
    explanation:
      'With “coalesce on empty”, Nia’s blank address matches the one user who has none. Row 4 overwrites the Backup Service account with her name and number.',
    sound: false,
    map: { name: 'Demo 2: by email, blanks match', target: 'sys_user', fields: byEmail(true) },
  },
  {
    title: 'A stable key keeps it clean',
    explanation:
      'Matched on employee number, Lin is updated and Nia is inserted. Omar’s row is skipped, for someone to mend the typo. Run it twice: the second run changes nothing.',
    sound: true,
    map: {
      name: 'Demo 3: by employee number',
      target: 'sys_user',
      fields: [{ ...NUMBER, coalesce: true }, EMAIL, NAME, DEPARTMENT],
    },
  },
];
