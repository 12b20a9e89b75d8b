import { sql } from 'drizzle-orm';
import { z } from 'zod';
import { db } from '@/db/connection';
import { recordAudit } from '@/lib/audit/record-audit';
import type { Actor } from '@/lib/auth/actor';
import { RowgateError } from '@/lib/errors';
import { type Selection, selected, selectionSchema } from './selection';

export const dismissalSchema = z.object({
  selection: selectionSchema,
  note: z
    .string()
    .trim()
    .min(1, 'Say why, for whoever looks at these rows later.')
    .max(1000, 'Keep the note to 1,000 characters.')
    .refine((note) => !note.includes('\0'), 'A note cannot hold a NUL character.'),
});

/** Takes rows out of the queue. The same fault in the same row of a later file stays out too. Answers how many. */
export function dismissRows({ selection, note }: z.input<typeof dismissalSchema>, actor: Actor): Promise<number> {
  const remember = sql`
    insert into rowgate.dismissal (map_id, group_key, key, note, dismissed_by)
    select distinct map_id, group_key, key, ${note}::text, ${actor.name}::text from marked
    on conflict (group_key, key) do update set note = excluded.note, dismissed_by = excluded.dismissed_by, created_at = now()`;
  return mark(selection, true, remember, actor, note);
}

export function reopenRows(selection: Selection, actor: Actor): Promise<number> {
  const forget = sql`delete from rowgate.dismissal where (group_key, key) in (
    select group_key, key from marked)`;
  return mark(selection, false, forget, actor);
}

function mark(
  selection: Selection,
  dismissed: boolean,
  also: ReturnType<typeof sql>,
  actor: Actor,
  note?: string,
): Promise<number> {
  return db().transaction(async (tx) => {
    // Copies of a row share one dismissal, so they go together.
    const [{ rows, maps, example }] = await tx.execute<{ rows: number; maps: string; example: string }>(sql`
      with marked as (
        update rowgate.review_row set dismissed = ${dismissed}
        where ${selected({ dismissed: !dismissed })} and (group_key, key) in (
          select group_key, key from rowgate.review_row where ${selected({ ...selection, dismissed: !dismissed })})
        returning map_id, group_key, key, message
      ), also as (${also})
      select count(*)::int as rows, min(message) as example,
        (select string_agg(name, ', ' order by name) from rowgate.transform_map where id in (select map_id from marked)) as maps
      from marked`);
    if (!rows)
      throw new RowgateError('conflict', 'A later load or another person has dealt with these rows. Reload the page.');
    const action = dismissed ? 'Dismissed rows' : 'Reopened rows';
    const link = dismissed ? '/review?state=dismissed' : '/review';
    await recordAudit(actor, { action, subject: maps, link, detail: { rows, note, example } }, tx);
    return rows;
  });
}
