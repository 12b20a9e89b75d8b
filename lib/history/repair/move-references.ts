import type { ReservedSql } from 'postgres';
import type { Repair } from './load-repair';
import { BATCH_SIZE, policyJudge, readFields } from './plan-batch';
import { createRedirect, findReferrers } from './references';
import type { ReferringField } from './referring-fields';
import type { DuplicatePair, Update } from './types';
import type { UpdateWriter } from './write-updates';

/** Points one field's references to the duplicates at their originals. Answers how many records it changed. */
export async function moveReferences(
  sql: ReservedSql,
  { table, catalog }: Repair,
  field: ReferringField,
  pairs: DuplicatePair[],
  writer: UpdateWriter,
  onLeft: (reason: string) => void,
): Promise<number> {
  const owner = catalog[field.table];
  const [column] = field.columns;
  const redirect = createRedirect(pairs);
  const judge = policyJudge(sql, owner, catalog);
  const duplicateIds = pairs.map(({ recordId }) => recordId);
  const ids = await findReferrers(sql, table, field, owner, duplicateIds);
  let moved = 0;
  for (let start = 0; start < ids.length; start += BATCH_SIZE) {
    const updates: Update[] = [];
    for (const [recordId, record] of await readFields(sql, owner, ids.slice(start, start + BATCH_SIZE), true)) {
      const value = redirect(record[column], field.isList);
      if (value === record[column]) continue;
      const update = { table: owner, recordId, record, values: { [column]: value } };
      const isLoop = owner.name === table.name && value === recordId;
      const obstacle = isLoop ? 'The original would refer to itself.' : await judge(update);
      if (obstacle) onLeft(obstacle);
      else updates.push(update);
    }
    moved += (await writer.write(owner, updates, (some) => [some], onLeft)).length;
  }
  return moved;
}
