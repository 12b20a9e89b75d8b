import { index, integer, json, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Certainty, Resemblance, StepDiagnosis } from '@/lib/history/duplicates/types';
import type { RepairResult } from '@/lib/history/repair/types';
import { createdAt, table } from './namespace';
import { runId, runs } from './runs';

/** Which of a run's inserts look like duplicates. Worked out the first time that someone looks. */
export const diagnoses = table('diagnosis', {
  runId: runId().primaryKey(),
  steps: json('steps').$type<StepDiagnosis[]>().notNull(),
  createdAt: createdAt(),
});

/** An inserted row, and the record that it should have matched. */
export const findings = table(
  'finding',
  {
    runId: integer('run_id')
      .notNull()
      .references(() => diagnoses.runId, { onDelete: 'cascade' }),
    step: integer('step').notNull(),
    row: integer('row').notNull(),
    certainty: text('certainty').$type<Certainty>().notNull(),
    recordId: text('record_id').notNull(),
    originalId: text('original_id').notNull(),
    resemblance: json('resemblance').$type<Resemblance>().notNull(),
    /** The latest repair that took it. It stands repaired only while that run is committed. */
    repairRunId: integer('repair_run_id'),
  },
  (finding) => [primaryKey({ columns: [finding.runId, finding.step, finding.row] })],
);

/** What a run with the origin `repair` was for. */
export const repairs = table(
  'repair',
  {
    runId: runId().primaryKey(),
    ofRunId: integer('of_run_id')
      .notNull()
      .references(() => runs.id, { onDelete: 'cascade' }),
    step: integer('step').notNull(),
    result: json('result').$type<RepairResult>().notNull(),
  },
  (repair) => [index().on(repair.ofRunId)],
);

/** Where a committed run's rows were in their file. See lib/history/timeline/run-lines.ts. */
export const runLines = table(
  'run_line',
  { runId: runId(), firstRow: integer('first_row').notNull(), lines: integer('lines').array().notNull() },
  (block) => [primaryKey({ columns: [block.runId, block.firstRow] })],
);
