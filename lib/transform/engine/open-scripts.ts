import type { ScriptLog } from '@/lib/scripts/log/script-log';
import { openRowScripts } from '@/lib/scripts/transform/open-row-scripts';
import { importSetNumber } from '@/lib/staging/types';
import type { Step } from './step';

/** Gives a step its scripts and business rules, if it has any. Call it before any record is read. */
export async function openScripts(step: Step, log: ScriptLog): Promise<void> {
  const { index, map, table, run } = step;
  const { set, steps, runId, library, stagingTable } = run.job;
  const { mapId, order } = steps[index];
  const isPreview = runId === null;
  step.scripts = await openRowScripts({
    index,
    map,
    columns: set.columns,
    facts: {
      map: { name: map.name, sys_id: String(mapId ?? ''), source_table: stagingTable, target_table: table.name, order },
      importSet: { number: importSetNumber(set.id), sys_id: String(set.id), table_name: stagingTable },
    },
    library,
    store: run.store,
    log,
    isPreview,
    answers: isPreview ? step.result.answers : null,
  });
  if (step.scripts) step.reader.want(table.columns.keys());
}
