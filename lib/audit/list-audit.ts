import { and, desc, eq, ilike, ne, or, sql } from 'drizzle-orm';
import { db } from '@/db/connection';
import { containsPattern } from '@/db/contains-pattern';
import { auditEntries } from '@/db/schema/audit';

export type AuditEntry = typeof auditEntries.$inferSelect;

export interface AuditQuery {
  search?: string;
  action?: string;
  exceptAction?: string;
  offset?: number;
  limit: number;
}

/** Newest first. */
export async function listAudit({
  search,
  action,
  exceptAction,
  offset = 0,
  limit,
}: AuditQuery): Promise<{ entries: AuditEntry[]; hasMore: boolean }> {
  const searched = [
    auditEntries.actorName,
    auditEntries.action,
    auditEntries.subject,
    sql`${auditEntries.detail}::text`,
  ];
  const found = await db()
    .select()
    .from(auditEntries)
    .where(
      and(
        action ? eq(auditEntries.action, action) : undefined,
        exceptAction ? ne(auditEntries.action, exceptAction) : undefined,
        search ? or(...searched.map((column) => ilike(column, containsPattern(search)))) : undefined,
      ),
    )
    .orderBy(desc(auditEntries.id))
    .offset(offset)
    .limit(limit + 1);
  return { entries: found.slice(0, limit), hasMore: found.length > limit };
}

export async function listAuditActions(): Promise<string[]> {
  const found = await db()
    .selectDistinct({ action: auditEntries.action })
    .from(auditEntries)
    .orderBy(auditEntries.action);
  return found.map(({ action }) => action);
}
