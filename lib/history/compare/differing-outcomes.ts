import { rawSql } from '@/db/connection';
import type { RunStep } from '@/db/schema/runs';
import { decodeValue } from '@/lib/copy-text';
import { sharedWork } from '@/lib/staging/shared-work';
import { PENDING_LETTER, STATE_LETTERS } from '../outcome-codec';
import type { RowState } from '../types';

/** `absent` is a record that no row of the run reached. */
export type ComparedState = RowState | 'missing' | 'absent';

const LETTERS: Record<ComparedState, string> = { ...STATE_LETTERS, missing: 'm', absent: '-' };
const STATES = new Map(Object.entries(LETTERS).map(([state, letter]) => [letter, state as ComparedState]));
/** Each query goes through both runs whole, so it fetches many pages at once. */
const DIFFERENCES_PER_QUERY = 2000;

export interface Difference {
  /** Null for a row that reached no record. */
  recordId: string | null;
  /** In the first run and in the second. */
  sides: { state: ComparedState; row: number | null }[];
}

export interface Transition {
  /** Such as `updated-ignored`. */
  id: string;
  states: ComparedState[];
  count: number;
}

export interface OutcomeComparison {
  first: RunStep;
  second: RunStep;
  /** For two runs of one file. Otherwise outcomes are paired by their record, and each record's first row counts. */
  byRow: boolean;
  transition?: string | null;
}

interface Found {
  /** Each with its two letters and its count. */
  transitions: [string, number][];
  /** Each with its record, its two letters and its two rows. */
  differences: [string | null, string, number | null, number | null][];
}

const recent = sharedWork<Found>(8);

// A row's number and its letter travel as one integer, so that `min` picks a record's first row.
function outcomesOf({ runId, step }: RunStep, isFirst: boolean) {
  return rawSql()`
    select ${isFirst}::bool as is_first, nullif(id, '\\N') as id, (first_row + place - 1) * 256 + ascii(letter) as code
    from rowgate.outcome_block,
      rows from (string_to_table(target_ids, E'\\n'), string_to_table(states, null)) with ordinality line (id, letter, place)
    where run_id = ${runId} and step = ${step} and letter <> ${PENDING_LETTER}
    union all
    select ${isFirst}::bool, id, ascii(${LETTERS.missing}::text)
    from rowgate.change_block, string_to_table(record_ids, E'\\n') id
    where run_id = ${runId} and step = ${step} and cause = 'missing'`;
}

async function find(
  { first, second, byRow }: OutcomeComparison,
  letters: string | null,
  offset: number,
): Promise<Found> {
  const sql = rawSql();
  const subject = byRow ? sql`case when code < 256 then 'record ' || id else (code / 256)::text end` : sql`id`;
  const [found] = await sql<Found[]>`
    with paired as (
      select min(code) filter (where is_first) as a, min(code) filter (where not is_first) as b,
        coalesce(min(id collate "C") filter (where not is_first), min(id collate "C")) as id
      from ((${outcomesOf(first, true)}) union all (${outcomesOf(second, false)})) outcome
      where ${byRow}::bool or id is not null
      group by (${subject}) collate "C"
    ), differing as materialized (
      select id, nullif(a / 256, 0) as first_row, nullif(b / 256, 0) as second_row,
        coalesce(chr((a % 256)::int), ${LETTERS.absent}) || coalesce(chr((b % 256)::int), ${LETTERS.absent}) as letters
      from paired where a % 256 is distinct from b % 256
    )
    select
      (select coalesce(json_agg(json_build_array(letters, count) order by count desc, letters), '[]')
        from (select letters, count(*) from differing group by letters) counted) as transitions,
      (select coalesce(json_agg(json_build_array(id, letters, first_row, second_row)), '[]') from (
        select * from differing where letters = coalesce(${letters}::text, letters)
        order by second_row, first_row, id offset ${offset}::int limit ${DIFFERENCES_PER_QUERY}::int) page) as differences`;
  return found;
}

const statesOf = (letters: string) => [...letters].map((letter) => STATES.get(letter) as ComparedState);

function lettersOf(transition: string | null | undefined): string | null {
  const states = transition?.split('-').filter((state) => Object.hasOwn(LETTERS, state));
  return states?.length === 2 ? states.map((state) => LETTERS[state as ComparedState]).join('') : null;
}

/** The outcomes that differ between two finished steps. The database does the work; `limit` must divide 2,000. */
export async function pageDifferences(
  comparison: OutcomeComparison,
  { offset, limit }: { offset: number; limit: number },
): Promise<{ transitions: Transition[]; differences: Difference[]; total: number }> {
  const { first, second } = comparison;
  const letters = lettersOf(comparison.transition);
  const within = offset % DIFFERENCES_PER_QUERY;
  const start = offset - within;
  const found = await recent([first, second, letters, start], () => find(comparison, letters, start));
  return {
    transitions: found.transitions.map(([each, count]) => ({
      id: statesOf(each).join('-'),
      states: statesOf(each),
      count,
    })),
    differences: found.differences.slice(within, within + limit).map(([id, each, ...rows]) => ({
      recordId: id === null ? null : decodeValue(id),
      sides: statesOf(each).map((state, side) => ({ state, row: rows[side] })),
    })),
    total: found.transitions.reduce((sum, [each, count]) => (!letters || each === letters ? sum + count : sum), 0),
  };
}
