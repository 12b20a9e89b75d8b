import { jsonb, text } from 'drizzle-orm/pg-core';
import { createdAt, id, table } from './namespace';

export const auditEntries = table('audit_entry', {
  id: id(),
  /** Null for the command line and for schedules. */
  actorId: text('actor_id'),
  actorName: text('actor_name').notNull(),
  action: text('action').notNull(),
  subject: text('subject').notNull(),
  link: text('link'),
  detail: jsonb('detail').$type<Record<string, unknown>>().notNull().default({}),
  createdAt: createdAt(),
});
