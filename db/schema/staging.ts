import { boolean, index, integer, jsonb, primaryKey, text } from 'drizzle-orm/pg-core';
import type { ReadOptions } from '@/lib/formats/read-options';
import type { StagingColumn } from '@/lib/staging/types';
import { createdAt, id, moment, table } from './namespace';

/** A name and a growing list of columns. Its rows live in the blocks of its import sets. */
export const stagingTables = table('staging_table', {
  id: id(),
  name: text('name').notNull().unique(),
  label: text('label').notNull(),
  columns: jsonb('columns').$type<StagingColumn[]>().notNull().default([]),
  createdAt: createdAt(),
});

export const dataSources = table('data_source', {
  id: id(),
  name: text('name').notNull().unique(),
  stagingTableId: integer('staging_table_id')
    .notNull()
    .references(() => stagingTables.id, { onDelete: 'cascade' }),
  readOptions: jsonb('read_options').$type<ReadOptions>().notNull().default({}),
  createdAt: createdAt(),
});

export const importSets = table(
  'import_set',
  {
    id: id(),
    stagingTableId: integer('staging_table_id')
      .notNull()
      .references(() => stagingTables.id, { onDelete: 'cascade' }),
    dataSourceId: integer('data_source_id').references(() => dataSources.id, { onDelete: 'set null' }),
    state: text('state', { enum: ['loading', 'loaded', 'processed', 'failed'] })
      .notNull()
      .default('loading'),
    /** Why the load failed. */
    message: text('message'),
    isTest: boolean('is_test').notNull().default(false),
    fileName: text('file_name'),
    fileHash: text('file_hash'),
    /** In the order of each row's cells. */
    columns: jsonb('columns').$type<StagingColumn[]>().notNull().default([]),
    /** Whether cells go by position, so that a row can be too short or too long. */
    positional: boolean('positional').notNull().default(true),
    rowCount: integer('row_count').notNull().default(0),
    createdBy: text('created_by').notNull(),
    createdAt: createdAt(),
    loadedAt: moment('loaded_at'),
  },
  (set) => [index().on(set.stagingTableId, set.id), index().on(set.dataSourceId, set.id)],
);

export const stagedBlocks = table(
  'staged_block',
  {
    importSetId: integer('import_set_id')
      .notNull()
      .references(() => importSets.id, { onDelete: 'cascade' }),
    /** Rows count from 1. */
    firstRow: integer('first_row').notNull(),
    rowCount: integer('row_count').notNull(),
    /** Each row's line in the file. */
    lines: integer('lines').array().notNull(),
    /** See lib/staging/block-codec.ts. */
    cells: text('cells').notNull(),
  },
  (block) => [primaryKey({ columns: [block.importSetId, block.firstRow] })],
);
