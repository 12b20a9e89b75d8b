import { boolean, index, integer, jsonb, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import type { SecretName, Settings } from '@/lib/connectors/settings';
import type { NothingState, RemoteFile, Watermark } from '@/lib/connectors/types';
import { bytes, createdAt, id, moment, table } from './namespace';
import { dataSources, importSets, uploads } from './staging';

export const relays = table('relay', {
  id: id(),
  name: text('name').notNull().unique(),
  tokenHash: text('token_hash').notNull().unique(),
  /** As the relay reports them. */
  machine: text('machine'),
  version: text('version'),
  lastSeenAt: moment('last_seen_at'),
  stoppedAt: moment('stopped_at'),
  createdAt: createdAt(),
});

/** Exists only while its sender waits for the answer. */
export const relayTasks = table('relay_task', {
  id: uuid('id').primaryKey().defaultRandom(),
  relayId: integer('relay_id')
    .notNull()
    .references(() => relays.id, { onDelete: 'cascade' }),
  /** Encrypted, and null once the relay has taken it. */
  sealedTask: text('sealed_task'),
  /** The last sign of the relay, and of the sender. */
  heardAt: moment('heard_at').notNull().defaultNow(),
  wantedAt: moment('wanted_at').notNull().defaultNow(),
});

export const relayParts = table(
  'relay_part',
  {
    taskId: uuid('task_id')
      .notNull()
      .references(() => relayTasks.id, { onDelete: 'cascade' }),
    /** Counts from 0. */
    sequence: integer('sequence').notNull(),
    /** See lib/relays/protocol.ts. */
    data: bytes('data').notNull(),
  },
  (part) => [primaryKey({ columns: [part.taskId, part.sequence] })],
);

export const connections = table('connection', {
  dataSourceId: integer('data_source_id')
    .primaryKey()
    .references(() => dataSources.id, { onDelete: 'cascade' }),
  settings: jsonb('settings').$type<Settings>().notNull(),
  /** Each one encrypted. */
  secrets: jsonb('secrets').$type<Partial<Record<SecretName, string>>>().notNull(),
  relayId: integer('relay_id').references(() => relays.id),
  /** Rises when the source is to be read afresh. Loads of earlier generations say nothing of what is imported. */
  generation: integer('generation').notNull().default(1),
});

/** One attempt to fetch from a connection. It outlives its import set, as the memory of what was imported. */
export const sourceLoads = table(
  'source_load',
  {
    id: id(),
    dataSourceId: integer('data_source_id')
      .notNull()
      .references(() => dataSources.id, { onDelete: 'cascade' }),
    generation: integer('generation'),
    isTest: boolean('is_test').notNull(),
    state: text('state').$type<'queued' | 'loading' | 'loaded' | 'failed' | NothingState>().notNull().default('queued'),
    message: text('message'),
    importSetId: integer('import_set_id').references(() => importSets.id, { onDelete: 'set null' }),
    /** Ties it also to the sets that read its file again. */
    uploadId: uuid('upload_id').references(() => uploads.id, { onDelete: 'set null' }),
    /** Whether other files wait. */
    more: boolean('more').notNull().default(false),
    file: jsonb('file').$type<RemoteFile>(),
    /** Its file is not fetched again, although it was never imported. */
    setAside: boolean('set_aside').notNull().default(false),
    watermark: jsonb('watermark').$type<Watermark>(),
    /** Set in the transaction of the run. Only from then on do `file` and `watermark` count. */
    committedAt: moment('committed_at'),
    archive: text('archive', { enum: ['due', 'done', 'failed'] }),
    archiveError: text('archive_error'),
    startedBy: text('started_by').notNull(),
    createdAt: createdAt(),
    finishedAt: moment('finished_at'),
  },
  (load) => [
    index().on(load.dataSourceId, load.id),
    index().on(load.state),
    index().on(load.archive),
    index().on(load.importSetId),
    index().on(load.uploadId),
  ],
);

export type SourceLoad = typeof sourceLoads.$inferSelect;
