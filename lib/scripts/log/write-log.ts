import { rawSql } from '@/db/connection';
import type { LogLine } from '../types';

export async function writeLog(runId: number, lines: LogLine[]): Promise<void> {
  if (lines.length === 0) return;
  await rawSql()`
    insert into rowgate.log_line (run_id, number, step, row, level, script, message)
    select ${runId}::int, * from json_to_recordset(${JSON.stringify(lines)}::text::json)
      as line(number int, step int, row int, level text, script text, message text)`;
}
