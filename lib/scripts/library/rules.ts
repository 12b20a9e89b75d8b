import { db } from '@/db/connection';
import { businessRules } from '@/db/schema/scripts';
import type { Actor } from '@/lib/auth/actor';
import { loadCatalog } from '@/lib/targets/catalog';
import { findRegisteredTable } from '@/lib/targets/find-table';
import { tableHref } from '@/lib/targets/table-names';
import type { Catalog } from '@/lib/targets/types';
import { deleteEntry, parseEntry, saveEntry } from './entries';
import { type RuleInput, ruleSchema } from './schema';

export type SavedRule = typeof businessRules.$inferSelect & { table: string };

const KIND = { table: businessRules, noun: 'business rule' };

/** The rules of the catalog's tables, in the order in which they run. */
export async function listRules(catalog: Catalog): Promise<SavedRule[]> {
  const names = new Map(Object.values(catalog).map(({ registrationId, name }) => [registrationId, name]));
  const rules = await db().select().from(businessRules).orderBy(businessRules.order, businessRules.id);
  return rules.flatMap((rule) => {
    const table = names.get(rule.targetTableId);
    return table ? { ...rule, table } : [];
  });
}

export async function saveRule(input: RuleInput, actor: Actor): Promise<number> {
  const { table: name, ...rule } = parseEntry(ruleSchema, input);
  const table = findRegisteredTable(await loadCatalog(), name);
  const entry = { ...rule, targetTableId: table.registrationId };
  const link = `${tableHref(table.name)}/rules`;
  return saveEntry(KIND, entry, { link, detail: { table: table.name, active: rule.active } }, actor);
}

export function deleteRule(id: number, actor: Actor): Promise<void> {
  return deleteEntry(KIND, id, actor);
}
