import { pipeline } from 'node:stream/promises';
import type { TransactionSql } from 'postgres';

// PostgreSQL's binary COPY format: a signature, then no flags and no extension.
const HEADER = Buffer.concat([Buffer.from('PGCOPY\n\xff\r\n\0', 'latin1'), Buffer.alloc(8)]);
const TRAILER = Buffer.from([0xff, 0xff]);
const INTEGER_OID = 23;

/** An `integer`, a non-empty `integer[]`, or the bytes of a `text` in UTF-8. */
type Field = number | number[] | Buffer;

/**
 * Inserts one row whose text is already bytes, which a query's parameter cannot be. It takes one row at a time
 * because the server holds up to 1,000 rows of a binary COPY in memory, whatever their size.
 */
export async function copyRow(tx: TransactionSql, table: string, row: Record<string, Field>): Promise<void> {
  const fields = Object.values(row).map(fieldBytes);
  const count = integers([fields.length]).subarray(2);
  const parts = [HEADER, count, ...fields.flatMap((field) => [integers([field.length]), field]), TRAILER];
  const copy = await tx`copy ${tx(table)} (${tx(Object.keys(row))}) from stdin (format binary)`.writable();
  await pipeline([Buffer.concat(parts)], copy);
}

function fieldBytes(field: Field): Buffer {
  if (typeof field === 'number') return integers([field]);
  if (!Array.isArray(field)) return field;
  // One dimension, no NULLs, counted from 1; then each element after its length.
  const words = [1, 0, INTEGER_OID, field.length, 1];
  for (const element of field) words.push(4, element);
  return integers(words);
}

function integers(values: number[]): Buffer {
  const bytes = Buffer.allocUnsafe(4 * values.length);
  for (let index = 0; index < values.length; index++) bytes.writeInt32BE(values[index], 4 * index);
  return bytes;
}
