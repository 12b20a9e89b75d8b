import { rawSql } from '@/db/connection';
import { type FieldDiff, fieldDiffs } from '../field-diffs';
import { loadDisplay } from '../load-display';
import type { RunContext } from '../run-context';
import type { Deactivation } from './deactivations';
import { loadRepair } from './load-repair';
import { batchesOf, planBatch } from './plan-batch';
import { countReferences } from './references';
import type { ReferringField } from './referring-fields';
import type { RepairRequest, Update } from './types';
import { toChange } from './write-updates';

export interface PreviewedPair {
  row: number;
  name: string;
  originalId: string;
  recordId: string;
  original: FieldDiff[];
  duplicate: FieldDiff[];
  /** Why it would be left as it is. */
  obstacle: string | null;
}

export interface RepairPreview {
  table: string;
  pairs: number;
  bothInFile: number;
  deactivations: Deactivation[];
  deactivation: Deactivation;
  /** Only the fields through which something does refer to a duplicate. */
  references: (ReferringField & { count: number })[];
  page: PreviewedPair[];
}

/** What a repair would do, pair by pair for one page. It writes nothing and takes no locks. */
export async function previewRepair(
  context: RunContext,
  request: RepairRequest,
  { offset = 0, limit = 50 } = {},
): Promise<RepairPreview> {
  const sql = rawSql();
  const repair = await loadRepair(sql, context, request);
  const { table, pairs, deactivations, deactivation } = repair;
  const ids = pairs.map(({ recordId }) => recordId);
  const [references, batches] = await Promise.all([
    Promise.all(
      repair.referring.map(async (field) => ({ ...field, count: await countReferences(sql, table, field, ids) })),
    ),
    Promise.all(
      [...batchesOf(pairs.slice(offset, offset + limit))].map((batch) => planBatch(sql, repair, batch, false)),
    ),
  ]);
  const plans = batches.flat();
  const changeOf = ({ recordId, record, values }: Update) =>
    toChange(table, recordId, record, { ...record, ...values });
  const changes = plans.flatMap((plan) => ('obstacle' in plan ? [] : [plan.original, plan.duplicate].map(changeOf)));
  const display = await loadDisplay(context.catalog, changes);
  const page = plans.map((plan): PreviewedPair => {
    const { row, originalId, recordId } = plan;
    if ('obstacle' in plan)
      return { row, originalId, recordId, name: originalId, original: [], duplicate: [], obstacle: plan.obstacle };
    const [original, duplicate] = [plan.original, plan.duplicate].map((update) =>
      fieldDiffs(changeOf(update), display),
    );
    const name = plan.original.record[table.displayColumn] || originalId;
    return { row, originalId, recordId, name, original, duplicate, obstacle: null };
  });
  return {
    ...{ table: table.name, pairs: pairs.length, deactivations, deactivation, page },
    bothInFile: pairs.filter((pair) => pair.bothInFile).length,
    references: references.filter(({ count }) => count > 0),
  };
}
