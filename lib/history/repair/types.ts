import { z } from 'zod';
import type { TargetTable, Value } from '@/lib/targets/types';

const row = z.int32().positive();

export const repairRequestSchema = z.object({
  runId: z.int32().positive(),
  step: z.int32().min(0),
  /** Left out, every likely duplicate that is not yet repaired. */
  onlyRow: row.optional(),
  includePossible: z.boolean().default(false),
  exceptRows: z.array(row).max(500, 'Leave out at most 500 rows.').default([]),
  /** One of the ids that `listDeactivations` gives. Left out, the first. */
  deactivation: z.string().optional(),
  /** The ids of the referring fields whose references stay with the duplicates. */
  keepReferences: z.array(z.string()).default([]),
});

export type RepairRequest = z.output<typeof repairRequestSchema>;

export type Fields = Record<string, Value>;

export interface Update {
  table: TargetTable;
  recordId: string;
  /** Every field, as it is now. */
  record: Fields;
  /** Only the fields that change. */
  values: Fields;
}

export interface DuplicatePair {
  row: number;
  recordId: string;
  originalId: string;
  bothInFile: boolean;
  /** The fields on which the two agreed at the time of the run. */
  agreeing: string[];
}

/** What was left as it was, by cause. */
export interface Leftover {
  reason: string;
  count: number;
}

export interface RepairResult {
  repaired: number;
  moved: { field: string; count: number }[];
  leftPairs: Leftover[];
  leftReferences: Leftover[];
}

const LISTED_REASONS = 20;

export function noteLeftover(list: Leftover[], reason: string): void {
  const isListed = list.length < LISTED_REASONS || list.some((each) => each.reason === reason);
  const text = isListed ? reason : 'Other causes.';
  const known = list.find((each) => each.reason === text);
  if (known) known.count++;
  else list.push({ reason: text, count: 1 });
}
