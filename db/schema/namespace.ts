import { customType, integer, pgSchema, timestamp } from 'drizzle-orm/pg-core';

// Not exported as a schema object, so that no migration creates it: the migrator does, for its own table.
export const { table } = pgSchema('rowgate');

export const id = () => integer('id').primaryKey().generatedAlwaysAsIdentity();
export const moment = (name: string) => timestamp(name, { withTimezone: true });
export const createdAt = () => moment('created_at').notNull().defaultNow();
export const bytes = customType<{ data: Buffer }>({ dataType: () => 'bytea' });
