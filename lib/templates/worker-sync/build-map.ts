import type { MapInput } from '@/lib/maps/schema';
import { foldKey } from '@/lib/targets/key-text';
import { USUAL_STATUSES } from './propose';
import { PART_NAMES, type Part, type WorkerSync } from './schema';

type Field = MapInput['fields'][number];

export function buildMap(sync: WorkerSync, name: string): MapInput {
  const { columns, fields, lookups } = sync;
  // Blanks are copied, so that someone who no longer has a manager or a title loses the old one.
  const settings: Partial<Record<Part, Partial<Field>>> = {
    employeeId: { coalesce: true },
    title: { copyEmpty: true },
    manager: { referenceField: fields.employeeId, hierarchy: true, choiceAction: 'ignore', copyEmpty: true },
    department: { referenceField: lookups.department.code, choiceAction: 'reject', copyEmpty: true },
    location: { referenceField: lookups.location.code, choiceAction: 'reject', copyEmpty: true },
    status: { values: statusValues(sync.statuses) },
  };
  const mapped: Field[] = PART_NAMES.filter((part) => columns[part]).map((part) => ({
    source: columns[part],
    target: fields[part],
    ...settings[part],
  }));
  const nameParts = [columns.firstName, columns.lastName].filter(Boolean);
  if (fields.name && !columns.name && nameParts.length) {
    const cells = nameParts.map((column) => `source.getValue(${JSON.stringify(column)})`).join(', ');
    mapped.push({ script: `answer = [${cells}].join(' ');`, target: fields.name });
  }
  if (!columns.status) mapped.push({ script: 'answer = true;', target: fields.status });
  return { name, target: sync.table, missing: { set: { [fields.status]: 'false' } }, fields: mapped };
}

function statusValues(chosen: WorkerSync['statuses']): Record<string, string> {
  const entries = [...Object.entries(USUAL_STATUSES), ...Object.entries(chosen)];
  const distinct = new Map(entries.map(([status, isActive]) => [foldKey(status), [status, String(isActive)]]));
  return Object.fromEntries(distinct.values());
}
