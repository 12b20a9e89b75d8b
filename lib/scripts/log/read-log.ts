import { and, count, eq, ilike, or } from 'drizzle-orm';
import { db } from '@/db/connection';
import { containsPattern } from '@/db/contains-pattern';
import { logLines } from '@/db/schema/scripts';
import type { LogLevel, LogLine } from '../types';

export interface LogFilter {
  row?: number;
  level?: LogLevel;
  /** Text in the message or in the script's name. */
  search?: string;
}

function matching(runId: number, { row, level, search }: LogFilter) {
  const pattern = search && containsPattern(search);
  return and(
    eq(logLines.runId, runId),
    row === undefined ? undefined : eq(logLines.row, row),
    level && eq(logLines.level, level),
    pattern ? or(ilike(logLines.message, pattern), ilike(logLines.script, pattern)) : undefined,
  );
}

export function readLog(runId: number, filter: LogFilter, page: { offset: number; limit: number }): Promise<LogLine[]> {
  const where = matching(runId, filter);
  return db().select().from(logLines).where(where).orderBy(logLines.number).offset(page.offset).limit(page.limit);
}

export async function countLog(runId: number, filter: LogFilter = {}): Promise<Record<LogLevel | 'all', number>> {
  const levels = await db()
    .select({ level: logLines.level, lines: count() })
    .from(logLines)
    .where(matching(runId, filter))
    .groupBy(logLines.level);
  const counts = { all: 0, debug: 0, info: 0, warn: 0, error: 0 };
  for (const { level, lines } of levels) {
    counts[level] = lines;
    counts.all += lines;
  }
  return counts;
}
