import { type Catalog, quoteName } from '@/lib/targets/types';
import type { Plan } from './plan';

/** Removes the choices that the run made, except those that a record still holds. */
export async function removeChoices({ sql, runId }: Plan, catalog: Catalog): Promise<void> {
  const lists = await sql`select distinct choice_list_id as id from rowgate.choice where created_by_run_id = ${runId}`;
  for (const table of Object.values(catalog)) {
    for (const { name, choices } of table.columns) {
      if (!lists.some(({ id }) => id === choices?.listId)) continue;
      await sql.unsafe(`
        delete from rowgate.choice made where choice_list_id = ${choices?.listId} and created_by_run_id = ${runId}
          and not exists (select from ${table.sqlName} t where t.${quoteName(name)}::text = made.value)`);
    }
  }
}
