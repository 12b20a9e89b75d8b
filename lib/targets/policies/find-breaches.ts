import type { ISql } from 'postgres';
import type { Value } from '../types';
import type { Breach, PolicyCheck } from './check-policies';

/** Judges one whole record, asking the database for what the policies read through its references. */
export async function findBreaches(
  sql: ISql,
  check: PolicyCheck,
  before: Value[] | null,
  after: Value[],
): Promise<Breach[]> {
  const walked = new Map<string, Value>();
  for (const walk of check.walks) {
    const [found] = after[walk.start] === null ? [] : await sql.unsafe(walk.sql, [after[walk.start]]).values();
    walked.set(`${walk.start} ${walk.sql}`, found?.[0] ?? null);
  }
  return check.breaches(before, after, (walk) => walked.get(`${walk.start} ${walk.sql}`) ?? null);
}
