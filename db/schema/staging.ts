import { bigint, boolean, index, integer, json, jsonb, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import type { ReadOptions } from '@/lib/formats/read-options';
import type { Reading } from '@/lib/formats/types';
import type { ColumnProfile, StagingColumn } from '@/lib/staging/types';
import { bytes, createdAt, id, moment, table } from './namespace';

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

/** A file sent from the browser. It is whole once `received` reaches `size`. */
export const uploads = table('upload', {
  id: uuid('id').primaryKey().defaultRandom(),
  fileName: text('file_name').notNull(),
  size: bigint('size', { mode: 'number' }).notNull(),
  received: bigint('received', { mode: 'number' }).notNull().default(0),
  touchedAt: moment('touched_at').notNull().defaultNow(),
});

export const uploadChunks = table(
  'upload_chunk',
  {
    uploadId: uuid('upload_id')
      .notNull()
      .references(() => uploads.id, { onDelete: 'cascade' }),
    /** The offset in the file of its first byte. */
    start: bigint('start', { mode: 'number' }).notNull(),
    data: bytes('data').notNull(),
  },
  (chunk) => [primaryKey({ columns: [chunk.uploadId, chunk.start] })],
);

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
    /** It holds only what changed since an earlier load, so it is never a full feed. */
    isDelta: boolean('is_delta').notNull().default(false),
    fileName: text('file_name'),
    fileHash: text('file_hash'),
    /** The stored file, where there is one, so that it can be read again with other settings. */
    uploadId: uuid('upload_id').references(() => uploads.id, { onDelete: 'set null' }),
    readOptions: jsonb('read_options').$type<ReadOptions>().notNull().default({}),
    /** How the file was read, with what was passed over. */
    reading: jsonb('reading').$type<Reading>(),
    /** In the order of each row's cells. */
    columns: jsonb('columns').$type<StagingColumn[]>().notNull().default([]),
    /** The names of the columns that this set brought to its staging table. */
    addedColumns: text('added_columns').array().notNull().default([]),
    /** Whether cells go by position, so that a row can be too short or too long. */
    positional: boolean('positional').notNull().default(true),
    rowCount: integer('row_count').notNull().default(0),
    createdBy: text('created_by').notNull(),
    createdAt: createdAt(),
    loadedAt: moment('loaded_at'),
  },
  (set) => [index().on(set.stagingTableId, set.id), index().on(set.dataSourceId, set.id), index().on(set.uploadId)],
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

/** Worked out the first time that someone looks. */
export const importSetProfiles = table('import_set_profile', {
  importSetId: integer('import_set_id')
    .primaryKey()
    .references(() => importSets.id, { onDelete: 'cascade' }),
  /** How many rows the set had then. */
  rowCount: integer('row_count').notNull(),
  /** JSON, because jsonb cannot hold a NUL character. */
  columns: json('columns').$type<ColumnProfile[]>().notNull(),
});

export type DataSource = typeof dataSources.$inferSelect;
export type ImportSet = typeof importSets.$inferSelect;
