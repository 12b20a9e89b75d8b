import type { Fault } from '@/lib/history/types';
import type { Values } from '@/lib/targets/records/table-reader';
import type { Workspace } from '@/lib/targets/records/workspace';
import type { TargetTable } from '@/lib/targets/types';

/** What the table's data policies say of a write. `record` is null for an insert; `values` are the fields written. */
export function policyFaults(
  _workspace: Workspace,
  _table: TargetTable,
  _record: Values | null,
  _values: Values,
): Fault[] {
  return [];
}
