import { eq } from 'drizzle-orm';
import { db } from '@/db/connection';
import { dataPolicies } from '@/db/schema/targets';
import { messageOf } from '@/lib/errors';
import type { RegisteredTable } from '../find-table';
import { parseQuery } from '../query/parse-query';
import type { Filter } from '../query/types';
import type { Catalog, DataPolicy } from '../types';
import { compilePolicy } from './check-policies';

export interface ListedPolicy extends DataPolicy {
  active: boolean;
  filters: Filter[];
  /** Why it no longer fits its table. */
  problem: string | null;
}

export async function listPolicies(table: RegisteredTable, catalog: Catalog): Promise<ListedPolicy[]> {
  const policies = await db()
    .select()
    .from(dataPolicies)
    .where(eq(dataPolicies.targetTableId, table.registrationId))
    .orderBy(dataPolicies.id);
  return policies.map((policy) => {
    let filters: Filter[] = [];
    try {
      filters = parseQuery(policy.condition, table, catalog).filters;
      compilePolicy(policy, table, catalog);
      return { ...policy, filters, problem: null };
    } catch (error) {
      return { ...policy, filters, problem: messageOf(error) };
    }
  });
}
