import { RowgateError } from '@/lib/errors';
import { nameList } from '@/lib/formats/name-list';
import { numberCell } from '@/lib/formats/number-cell';
import type { Cell } from '@/lib/staging/types';
import type { SettingsOf } from '../settings';
import type { Access, Connector } from '../types';
import { type TextRow, WatermarkTracker } from './watermark';

export type SqlSettings = SettingsOf<'postgres' | 'mysql'>;

export interface SqlColumn {
  name: string;
  /** An `instant` is a time in UTC, and a `date` is a day, or a time in no zone. */
  type: 'text' | 'number' | 'date' | 'instant' | 'boolean';
}

/** A read-only transaction. */
export interface SqlSession {
  describe(query: string): Promise<SqlColumn[]>;
  /** Every value as the server prints it. No batch is empty. */
  read(query: string): AsyncIterable<TextRow[]>;
  quoteName(name: string): string;
  quoteText(text: string): string;
}

const NUMBER = /^-?\d+(\.\d+)?(e[-+]?\d+)?$/i;
const MOMENT = /^(\d{4}-\d\d-\d\d)(?: ([\d:.]+)(?:\+00)?)?$/;

/** What does not fit its type, such as NaN or infinity, stays text. */
function toCell(text: string | null, { type }: SqlColumn): Cell {
  if (text === null || type === 'text') return text ?? '';
  if (type === 'boolean') return text === 't' ? 'true' : 'false';
  if (type === 'number') return NUMBER.test(text) ? numberCell(text) : text;
  const [, day, time] = MOMENT.exec(text) ?? [];
  if (!day) return text;
  return { type: 'date', text: time ? `${day}T${time}${type === 'instant' ? 'Z' : ''}` : day };
}

async function prepare(
  session: SqlSession,
  { read, table, query, watermarkColumn }: SqlSettings,
): Promise<{ select: string; columns: SqlColumn[]; position: number }> {
  // The line end closes a comment on the query's last line.
  const rows =
    read === 'table' ? table.split('.').map(session.quoteName).join('.') : `(${query.trim().replace(/;$/, '')}\n)`;
  const select = `select * from ${rows} as source`;
  const columns = await session.describe(`${select} limit 0`);
  const names = columns.map(({ name }) => name);
  if (watermarkColumn && !names.includes(watermarkColumn)) {
    throw new RowgateError('invalid', `There is no column "${watermarkColumn}". The columns are ${nameList(names)}.`);
  }
  return { select, columns, position: watermarkColumn ? names.indexOf(watermarkColumn) : -1 };
}

export function sqlConnector(
  open: (access: Access<SqlSettings>, ended: AbortSignal) => Promise<SqlSession>,
): Connector<SqlSettings> {
  return {
    async check(access, ended) {
      const { columns } = await prepare(await open(access, ended), access.settings);
      return { message: `Signed in. The columns are ${nameList(columns.map(({ name }) => name))}.` };
    },

    async *fetch(access, ended, { limit, watermark }) {
      const session = await open(access, ended);
      const { select, columns, position } = await prepare(session, access.settings);
      const clauses = [select];
      const tracker = position < 0 || limit ? undefined : new WatermarkTracker(position, watermark);
      if (tracker) {
        const column = session.quoteName(columns[position].name);
        if (watermark) {
          // MySQL would compare a quoted number as a float.
          const isBare = columns[position].type === 'number' && NUMBER.test(watermark.value);
          const value = isBare ? watermark.value : session.quoteText(watermark.value);
          clauses.push(`where ${column} >= ${value} or ${column} is null`);
        }
        clauses.push(`order by ${column}`);
      }
      if (limit) clauses.push(`limit ${limit}`);

      const labels = columns.map(({ name }) => name);
      for await (const batch of session.read(clauses.join(' '))) {
        const fresh = tracker ? batch.filter((row) => tracker.add(row)) : batch;
        const rows = fresh.map((row) => row.map((text, at) => toCell(text, columns[at])));
        if (rows.length) yield { type: 'rows', labels, rows };
      }
      const reached = tracker?.result();
      if (reached) yield { type: 'watermark', watermark: reached };
    },
  };
}
