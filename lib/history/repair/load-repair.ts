import type { ISql } from 'postgres';
import { RowgateError } from '@/lib/errors';
import { findRegisteredTable } from '@/lib/targets/find-table';
import type { Catalog, TargetColumn, TargetTable } from '@/lib/targets/types';
import { type Absence, readAbsences } from '../absences';
import { readDiagnosis } from '../duplicates/diagnose-run';
import { mappedColumns } from '../duplicates/diagnose-step';
import type { Feed } from '../roster';
import type { RunContext } from '../run-context';
import { type Deactivation, listDeactivations } from './deactivations';
import { createRedirect, type Redirect } from './references';
import { listReferringFields, type ReferringField } from './referring-fields';
import type { DuplicatePair, RepairRequest } from './types';

const MOST_PAIRS = 200_000;

/** What the preview and the repair both work from. */
export interface Repair {
  table: TargetTable;
  catalog: Catalog;
  pairs: DuplicatePair[];
  redirect: Redirect;
  mapped: Set<string>;
  keys: string[];
  /** The fields by which a later run, with this key or a better one, could still find a duplicate. */
  identifying: TargetColumn[];
  deactivations: Deactivation[];
  deactivation: Deactivation;
  referring: ReferringField[];
  feed: Feed | null;
  /** By record: what `missing.set` did to an original when the feed stopped naming it. */
  absences: Map<string, Absence>;
}

export async function loadRepair(
  sql: ISql,
  { run, maps, catalog }: RunContext,
  request: RepairRequest,
): Promise<Repair> {
  const [{ status }] = await sql`select status from rowgate.run where id = ${run.id}`;
  if (status !== 'committed')
    throw new RowgateError('conflict', `Run ${run.id} is not applied, so it has left no duplicates to repair.`);
  const diagnosis = (await readDiagnosis(run.id))?.find(({ step }) => step === request.step);
  if (!diagnosis) throw new RowgateError('not_found', `No duplicates are known of that map in run ${run.id}.`);
  const { target, mapId } = run.steps[request.step];
  const table = findRegisteredTable(catalog, target);
  const map = maps[request.step]?.definition;
  const keys = diagnosis.fields.filter(({ role }) => role === 'key').map(({ name }) => name);
  if (keys.includes(table.primaryKey)) {
    throw new RowgateError(
      'invalid',
      `The key, ${table.primaryKey}, is the table’s primary key, so it cannot move from a duplicate to its original. Undo run ${run.id} instead, and correct the file or the map.`,
    );
  }
  const deactivations = listDeactivations(table, map);
  const deactivation = deactivations.find(({ id }) => id === (request.deactivation ?? id));
  if (!deactivation) throw new RowgateError('invalid', `${table.name} cannot be deactivated that way. Choose another.`);
  const identifiers = diagnosis.fields.filter(({ role }) => role === 'identifier').map(({ name }) => name);
  const findable = [...keys, ...identifiers, ...(map?.fallbackKeys ?? [])];
  const feed = mapId === null ? null : { mapId, target };
  const pairs = await readPairs(sql, target, request);
  return {
    ...{ table, catalog, pairs, keys, deactivations, deactivation, feed },
    redirect: createRedirect(pairs),
    mapped: new Set([...keys, ...mappedColumns(table, map).mapped]),
    identifying: table.columns.filter(({ name, unique }) => unique || findable.includes(name)),
    referring: await listReferringFields(sql, table, catalog),
    absences: new Map((feed ? await readAbsences(sql, feed) : []).map((absence) => [absence.recordId, absence])),
  };
}

async function readPairs(sql: ISql, target: string, request: RepairRequest): Promise<DuplicatePair[]> {
  const { runId, step, onlyRow, includePossible, exceptRows } = request;
  const chosen = onlyRow ? sql`"row" = ${onlyRow}` : sql`(certainty = 'likely' or ${includePossible}::bool)`;
  // An original may itself have been merged into another record since.
  const pairs = await sql<DuplicatePair[]>`
    with merged as materialized (
      select record_id as retired, original_id as survivor from rowgate.finding
      where (run_id, step) in (select of_run_id, repair.step from rowgate.repair join rowgate.run_step using (run_id) where target = ${target})
        and repair_run_id in (select id from rowgate.run where status = 'committed' and origin = 'repair'))
    select "row", record_id as "recordId", coalesce(survivor, original_id) as "originalId",
      (resemblance ->> 'bothInFile')::bool as "bothInFile",
      array(select item ->> 'field' from json_array_elements(resemblance -> 'agreeing') item) as agreeing
    from rowgate.finding left join merged on retired = original_id
    where run_id = ${runId} and step = ${step} and ${chosen} and "row" <> all(${exceptRows}::int[])
      and not exists (select from rowgate.run where id = repair_run_id and status = 'committed')
    order by "row" limit ${MOST_PAIRS + 1}`;
  if (pairs.length <= MOST_PAIRS) return [...pairs];
  throw new RowgateError(
    'limit',
    `A repair takes at most ${MOST_PAIRS.toLocaleString('en-US')} duplicates. Undo run ${runId} instead, and run the file again with a better key.`,
  );
}
