import { eq } from 'drizzle-orm';
import type { z } from 'zod';
import { db } from '@/db/connection';
import type { businessRules, scriptIncludes, scriptProperties } from '@/db/schema/scripts';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';

const UNIQUE_VIOLATION = '23505';

/** One kind of thing that the library keeps. */
export interface EntryKind {
  table: typeof scriptIncludes | typeof scriptProperties | typeof businessRules;
  noun: string;
}

export function parseEntry<Schema extends z.ZodType>(schema: Schema, input: z.input<Schema>): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  throw new RowgateError(
    'invalid',
    parsed.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join(' '),
  );
}

/** Inserts the entry, or replaces the one with its id. */
export async function saveEntry(
  { table, noun }: EntryKind,
  { id, ...entry }: { id?: number; name: string },
  audit: { link: string; detail?: object },
  actor: Actor,
): Promise<number> {
  const values = { ...entry, savedBy: actor.name, savedAt: new Date() } as typeof table.$inferInsert;
  try {
    return await db().transaction(async (tx) => {
      const [saved] =
        id === undefined
          ? await tx.insert(table).values(values).returning({ id: table.id })
          : await tx.update(table).set(values).where(eq(table.id, id)).returning({ id: table.id });
      if (!saved) throw gone(noun);
      await recordAudit(actor, { action: `Saved ${noun}`, subject: entry.name, ...audit }, tx);
      return saved.id;
    });
  } catch (error) {
    if ((error as { cause?: { code?: string } }).cause?.code !== UNIQUE_VIOLATION) throw error;
    throw new RowgateError('conflict', `Another ${noun} is named ${entry.name}. Choose another name.`);
  }
}

export async function deleteEntry({ table, noun }: EntryKind, id: number, actor: Actor): Promise<void> {
  await db().transaction(async (tx) => {
    const [deleted] = await tx.delete(table).where(eq(table.id, id)).returning({ name: table.name });
    if (!deleted) throw gone(noun);
    await recordAudit(actor, { action: `Deleted ${noun}`, subject: deleted.name }, tx);
  });
}

function gone(noun: string): RowgateError {
  return new RowgateError('not_found', `That ${noun} has been deleted.`);
}
