import type { Fault } from '@/lib/history/types';
import { createPolicyCheck, type PolicyCheck } from '@/lib/targets/policies/check-policies';
import type { FollowWalk, Walk } from '@/lib/targets/query/match-query';
import type { Values } from '@/lib/targets/records/table-reader';
import type { Workspace } from '@/lib/targets/records/workspace';
import type { TargetTable, Value } from '@/lib/targets/types';

const REMEMBERED_WALKS = 20_000;

// A run's thread gets its own copy of the catalog, so nothing kept here outlives the run.
const checks = new WeakMap<TargetTable, PolicyCheck>();
const walked = new WeakMap<Walk, { revision: number; answers: Map<string, Value> }>();

/**
 * What the table's data policies say of a write. `record` is null for an insert; `values` are the fields written.
 * The `waiting` columns are references that will be linked, and judged, at the end of the run.
 */
export function policyFaults(
  workspace: Workspace,
  table: TargetTable,
  record: Values | null,
  values: Values,
  waiting: number[] = [],
): Fault[] {
  if (!table.policies.some((policy) => policy.appliesToImports)) return [];
  const after = table.columns.map((column, index) => {
    if (values[index] !== undefined) return values[index];
    if (record) return record[index];
    return column.volatileDefault || column.generated ? undefined : workspace.defaults.constant(column);
  });
  for (const index of waiting) after[index] ||= undefined;
  return checkOf(table, workspace)
    .breaches(record, after, follower(workspace))
    .map((breach) => ({ state: 'error', reason: 'policy', ...breach }));
}

function checkOf(table: TargetTable, { catalog }: Workspace): PolicyCheck {
  let check = checks.get(table);
  if (!check) {
    check = createPolicyCheck(
      table.policies.filter((policy) => policy.appliesToImports),
      table,
      catalog,
    );
    checks.set(table, check);
  }
  return check;
}

function follower(workspace: Workspace): FollowWalk {
  return (walk, from) => {
    const revision = walk.tables.reduce((sum, table) => sum + workspace.revision(table), 0);
    let known = walked.get(walk);
    if (known?.revision !== revision || known.answers.size > REMEMBERED_WALKS) {
      known = { revision, answers: new Map() };
      walked.set(walk, known);
    }
    if (!known.answers.has(from)) {
      workspace.flushFor(walk.tables);
      known.answers.set(from, workspace.session.query(walk.sql, [from])[0]?.[0] ?? null);
    }
    return known.answers.get(from) ?? null;
  };
}
