import { boolean, integer, jsonb, primaryKey, text } from 'drizzle-orm/pg-core';
import type { MapDefinition } from '@/lib/maps/schema';
import { createdAt, id, table } from './namespace';
import { stagingTables } from './staging';

export const transformMaps = table('transform_map', {
  id: id(),
  name: text('name').notNull().unique(),
  stagingTableId: integer('staging_table_id')
    .notNull()
    .references(() => stagingTables.id, { onDelete: 'cascade' }),
  /** The maps of a staging table run lowest first. */
  order: integer('run_order').notNull().default(100),
  active: boolean('active').notNull().default(true),
  /** The newest of its versions. */
  version: integer('version').notNull(),
  createdAt: createdAt(),
});

export const mapVersions = table(
  'map_version',
  {
    mapId: integer('map_id')
      .notNull()
      .references(() => transformMaps.id, { onDelete: 'cascade' }),
    version: integer('version').notNull(),
    definition: jsonb('definition').$type<MapDefinition>().notNull(),
    savedBy: text('saved_by').notNull(),
    createdAt: createdAt(),
  },
  (saved) => [primaryKey({ columns: [saved.mapId, saved.version] })],
);
