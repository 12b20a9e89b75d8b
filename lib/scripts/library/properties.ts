import { db } from '@/db/connection';
import { scriptProperties } from '@/db/schema/scripts';
import { type Actor, can } from '@/lib/auth/actor';
import { deleteEntry, parseEntry, saveEntry } from './entries';
import { type PropertyInput, propertySchema } from './schema';

export type ScriptProperty = Omit<typeof scriptProperties.$inferSelect, 'value'> & { value: string | null };

const KIND = { table: scriptProperties, noun: 'property' };

/** A value may be a secret, so only admins are given it. */
export async function listProperties(actor: Actor): Promise<ScriptProperty[]> {
  const properties = await db().select().from(scriptProperties).orderBy(scriptProperties.name);
  return can(actor, 'manage') ? properties : properties.map((property) => ({ ...property, value: null }));
}

export async function saveProperty(input: PropertyInput, actor: Actor): Promise<number> {
  return saveEntry(KIND, parseEntry(propertySchema, input), { link: '/scripts/properties' }, actor);
}

export function deleteProperty(id: number, actor: Actor): Promise<void> {
  return deleteEntry(KIND, id, actor);
}
