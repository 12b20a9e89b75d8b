import { boolean, index, integer, jsonb, text } from 'drizzle-orm/pg-core';
import type { Value } from '@/lib/targets/types';
import { transformMaps } from './maps';
import { id, table } from './namespace';

export const mapId = () =>
  integer('map_id')
    .notNull()
    .references(() => transformMaps.id, { onDelete: 'cascade' });

/** The records that some of a map's committed runs inserted or matched. See lib/history/roster.ts. */
export const rosters = table(
  'roster',
  {
    id: id(),
    mapId: mapId(),
    target: text('target').notNull(),
    /** True for the one that stands in for runs whose outcomes are gone. The other only saves reading them. */
    permanent: boolean('permanent').notNull(),
    runIds: integer('run_ids').array().notNull(),
    recordIds: text('record_ids').notNull(),
  },
  (roster) => [index().on(roster.mapId)],
);

/** What `missing.set` did to a record, kept so that it can be put back. It outlives the runs that it names. */
export const absences = table(
  'absence',
  {
    id: id(),
    mapId: mapId(),
    target: text('target').notNull(),
    recordId: text('record_id').notNull(),
    before: jsonb('before').$type<Record<string, Value>>().notNull(),
    after: jsonb('after').$type<Record<string, Value>>().notNull(),
    runId: integer('run_id').notNull(),
    /** The run in which a row named the record again. */
    endedByRunId: integer('ended_by_run_id'),
  },
  (absence) => [index().on(absence.mapId)],
);
