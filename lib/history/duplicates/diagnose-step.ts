import type { ReservedSql } from 'postgres';
import type { MapDefinition } from '@/lib/maps/schema';
import type { TargetTable } from '@/lib/targets/types';
import { isScriptedId, targetIndex } from '@/lib/transform/map-names';
import { candidateColumns, chooseFields } from './choose-fields';
import { findDuplicates } from './find-duplicates';
import { readNamed, readPast, type Subject, scanInserts, scanOriginals } from './read-records';
import { Summary } from './summary';
import type { ComparedRecord, Finding, StepDiagnosis } from './types';
import { detached } from './value-index';

/** The table is read once for each so many inserts, which bounds the memory. */
export const INSERTS_PER_PASS = 125_000;
const MOST_INSERTS = 1_000_000;
const SAMPLE = 5000;
const FINDINGS_PER_SAVE = 5000;

export interface StepJob extends Subject {
  /** Absent once the map is deleted. */
  map: MapDefinition | undefined;
  inserts: number;
  insertsPerPass: number;
}

/** The columns that a map fills, and those of them that it coalesces on. */
export function mappedColumns(table: TargetTable, map?: MapDefinition): { mapped: string[]; keys: string[] } {
  const fields = map?.fields.filter((field) => !isScriptedId(field)) ?? [];
  const columnsOf = (list: typeof fields) =>
    list.flatMap(({ target }) => table.columns[targetIndex(table, target)]?.name ?? []);
  return { mapped: columnsOf(fields), keys: columnsOf(fields.filter((field) => field.coalesce)) };
}

async function* inGroups(source: AsyncIterable<ComparedRecord[]>, size: number): AsyncGenerator<ComparedRecord[]> {
  let group: ComparedRecord[] = [];
  for await (const records of source) {
    for (const record of records) {
      if (group.push(detached(record)) < size) continue;
      yield group;
      group = [];
    }
  }
  if (group.length) yield group;
}

export async function diagnoseStep(
  sql: ReservedSql,
  job: StepJob,
  save: (findings: Finding[]) => Promise<void>,
): Promise<StepDiagnosis> {
  const { table, step, inserts } = job;
  const { mapped, keys } = mappedColumns(table, job.map);
  const columns = candidateColumns(table, keys, mapped);
  const candidates = columns.map(({ name }) => name);
  const [past, named] = await Promise.all([readPast(job, candidates), readNamed(job)]);
  const originals: ComparedRecord[][] = [];
  for await (const records of scanOriginals(sql, table, candidates, past, SAMPLE)) originals.push(records);
  const { value: firstInserts = [] } = await inGroups(scanInserts(job, candidates), SAMPLE).next();
  const fields = chooseFields(table, columns, keys, [originals.flat(), firstInserts]);
  const names = fields.map(({ name }) => name);

  async function* everyRecord(): AsyncGenerator<ComparedRecord[]> {
    yield* scanOriginals(sql, table, names, past);
    yield* scanInserts(job, names);
  }
  const summary = new Summary(fields);
  const unsaved: Finding[] = [];
  let examined = 0;
  for await (const group of inGroups(scanInserts(job, names), job.insertsPerPass)) {
    for await (const found of findDuplicates(fields, group, everyRecord(), named)) {
      summary.add(found);
      if (unsaved.push(found) === FINDINGS_PER_SAVE) await save(unsaved.splice(0));
    }
    examined += group.length;
    if (examined >= MOST_INSERTS) break;
  }
  if (unsaved.length) await save(unsaved);
  return { step, inserts, examined, ...summary.finish(mapped) };
}
