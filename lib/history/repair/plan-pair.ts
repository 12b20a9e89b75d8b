import type { TargetColumn, Value } from '@/lib/targets/types';
import type { Repair } from './load-repair';
import type { Fields } from './types';

function isWritable(column: TargetColumn, { table }: Repair): boolean {
  return column.name !== table.primaryKey && !column.generated && !column.protected;
}

function changesTo(record: Fields, wanted: Fields): Fields {
  return Object.fromEntries(Object.entries(wanted).filter(([name, value]) => record[name] !== value));
}

/** What the feed would have written had its key matched: mapped values win, and others only fill gaps. */
export function valuesForOriginal(repair: Repair, originalId: string, original: Fields, duplicate: Fields): Fields {
  const { table, mapped, absences, redirect, deactivation } = repair;
  const absence = absences.get(originalId);
  const wanted: Fields = {};
  for (const column of table.columns) {
    const { name, reference, type, defaultSql } = column;
    if (!isWritable(column, repair)) continue;
    if (absence && Object.hasOwn(absence.after, name) && absence.after[name] === original[name])
      wanted[name] = absence.before[name];
    const fillsGap = original[name] === null && !defaultSql && !Object.hasOwn(deactivation.values, name);
    if (duplicate[name] === null || !(mapped.has(name) || fillsGap)) continue;
    const refersToOwnTable = reference?.table === table.name && reference.column === table.primaryKey;
    wanted[name] = refersToOwnTable ? redirect(duplicate[name], type.kind === 'array') : duplicate[name];
  }
  return changesTo(original, wanted);
}

/** Null where the duplicate's key cannot be freed. `kept` is the original as it will be. */
export function valuesForDuplicate(repair: Repair, recordId: string, duplicate: Fields, kept: Fields): Fields | null {
  const wanted: Fields = {};
  for (const column of repair.identifying) {
    const value = duplicate[column.name];
    if (value === null || value !== kept[column.name] || !isWritable(column, repair)) continue;
    const free = freeValue(repair, column, recordId, value);
    if (free !== undefined) wanted[column.name] = free;
  }
  const isKeyFree = !repair.keys.length || repair.keys.some((key) => key in wanted || duplicate[key] === null);
  return isKeyFree ? changesTo(duplicate, { ...wanted, ...repair.deactivation.values }) : null;
}

/** Empty where the field may be, and otherwise a value that no feed sends. */
function freeValue({ table }: Repair, column: TargetColumn, recordId: string, value: string): Value | undefined {
  const { name, type, mandatory, reference, choices } = column;
  if (!mandatory && !table.policies.some((policy) => policy.mandatory.includes(name))) return null;
  if (reference || choices) return undefined;
  if (type.kind === 'integer') return /^[1-9]/.test(value) ? `-${value}` : undefined;
  if (type.kind !== 'text') return undefined;
  // In front, so that an address is still an address.
  const marked = [`duplicate-${recordId}-${value}`, `dup-${recordId}`, `~${recordId}`];
  return marked.find((text) => [...text].length <= (type.maxLength ?? Infinity));
}
