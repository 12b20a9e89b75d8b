import { db } from '@/db/connection';
import { scriptIncludes } from '@/db/schema/scripts';
import type { Actor } from '@/lib/auth/actor';
import { deleteEntry, parseEntry, saveEntry } from './entries';
import { type IncludeInput, includeSchema } from './schema';

export type ScriptInclude = typeof scriptIncludes.$inferSelect;

const KIND = { table: scriptIncludes, noun: 'script include' };

export function listIncludes(): Promise<ScriptInclude[]> {
  return db().select().from(scriptIncludes).orderBy(scriptIncludes.name);
}

export async function saveInclude(input: IncludeInput, actor: Actor): Promise<number> {
  const include = parseEntry(includeSchema, input);
  return saveEntry(KIND, include, { link: '/scripts', detail: { active: include.active } }, actor);
}

export function deleteInclude(id: number, actor: Actor): Promise<void> {
  return deleteEntry(KIND, id, actor);
}
