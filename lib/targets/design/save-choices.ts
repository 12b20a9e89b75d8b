import { and, eq, sql } from 'drizzle-orm';
import type { Transaction } from '@/db/connection';
import { choiceLists, choices } from '@/db/schema/targets';
import { RowgateError } from '@/lib/errors';
import type { Choice } from '../types';
import { readText } from '../values/plain-values';
import { isProblem } from '../values/types';

/** Makes a column's list exactly these. Choices that stay keep their place, and the run that made them. */
export async function saveChoices(
  tx: Transaction,
  targetTableId: number,
  columnName: string,
  wanted: Choice[],
  maxLength: number | null = null,
): Promise<void> {
  for (const { value } of wanted) {
    const fitted = readText(value, maxLength);
    if (isProblem(fitted)) throw new RowgateError('invalid', `The choice “${value}” ${fitted.problem}`);
  }
  const ofColumn = and(eq(choiceLists.targetTableId, targetTableId), eq(choiceLists.columnName, columnName));
  if (wanted.length === 0) {
    await tx.delete(choiceLists).where(ofColumn);
    return;
  }
  await tx.insert(choiceLists).values({ targetTableId, columnName }).onConflictDoNothing();
  const [{ id }] = await tx.select().from(choiceLists).where(ofColumn);
  await tx.execute(sql`
    with wanted as (select * from json_to_recordset(${JSON.stringify(wanted)}::text::json) as c(value text, label text)),
    removed as (delete from ${choices} where choice_list_id = ${id} and value not in (select value from wanted))
    insert into ${choices} (choice_list_id, value, label) select ${id}::int, value, label from wanted
    on conflict (choice_list_id, value) do update set label = excluded.label`);
}
