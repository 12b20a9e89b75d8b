import mysql, { type FieldPacket } from 'mysql2';
import { CONNECT_TIMEOUT_MS, FRAME_ROWS } from '../types';
import { type SqlColumn, sqlConnector } from './sql-connector';
import type { TextRow } from './watermark';

const { Types } = mysql;
const BINARY_CHARACTER_SET = 63;
const { TINY, SHORT, LONG, LONGLONG, INT24, FLOAT, DOUBLE, DECIMAL, NEWDECIMAL, YEAR, BIT } = Types;
const NUMBERS = [TINY, SHORT, LONG, LONGLONG, INT24, FLOAT, DOUBLE, DECIMAL, NEWDECIMAL, YEAR, BIT];

function typeOf({ columnType = -1 }: FieldPacket): SqlColumn['type'] {
  if (NUMBERS.includes(columnType)) return 'number';
  if (columnType === Types.TIMESTAMP) return 'instant';
  return columnType === Types.DATE || columnType === Types.DATETIME ? 'date' : 'text';
}

function printerOf(field: FieldPacket): (value: Buffer) => string {
  if (field.columnType === BIT) return (value) => BigInt(`0x${value.toString('hex')}`).toString();
  const isPrinted = typeOf(field) !== 'text' || field.columnType === Types.TIME || field.columnType === Types.JSON;
  // Bytes are spelt as PostgreSQL spells them.
  if (!isPrinted && field.characterSet === BINARY_CHARACTER_SET) return (value) => `\\x${value.toString('hex')}`;
  return (value) => value.toString();
}

export const connector = sqlConnector(async ({ settings, secrets }, ended) => {
  const connection = mysql.createConnection({
    host: settings.host,
    port: settings.port,
    database: settings.database,
    user: settings.user,
    password: secrets.password,
    ssl:
      settings.tls === 'tls'
        ? { ca: settings.caCertificate || undefined, rejectUnauthorized: true, verifyIdentity: true }
        : undefined,
    charset: 'utf8mb4',
    connectTimeout: CONNECT_TIMEOUT_MS,
    flags: ['-LOCAL_FILES'],
    typeCast: false,
    rowsAsArray: true,
  });
  ended.addEventListener('abort', () => connection.destroy());
  // Each query reports its own failure.
  connection.on('error', () => {});
  const session = connection.promise();
  // The server waits this long for a reader that is busy with the rows it has.
  await session.query("set time_zone = '+00:00', net_write_timeout = 900");
  await session.query('start transaction read only');
  let printers: ((value: Buffer) => string)[] = [];
  return {
    quoteName: (name) => mysql.escapeId(name, true),
    quoteText: (text) => mysql.escape(text),
    async describe(query) {
      const [, fields] = await session.query(query);
      printers = fields.map(printerOf);
      return fields.map((field) => ({ name: field.name, type: typeOf(field) }));
    },
    async *read(query) {
      const stream = connection.query(query).stream({ highWaterMark: FRAME_ROWS });
      // A lost connection is reported only here, and would leave the stream waiting.
      connection.on('error', (error) => stream.destroy(error));
      let batch: TextRow[] = [];
      for await (const row of stream as AsyncIterable<(Buffer | null)[]>) {
        if (batch.push(row.map((value, at) => value && printers[at](value))) < FRAME_ROWS) continue;
        yield batch;
        batch = [];
      }
      if (batch.length) yield batch;
    },
  };
});
