import type { TransactionSql } from 'postgres';

/** Has this transaction compress large values with lz4, which is several times faster, if the server was built with it. */
export async function preferFastCompression(tx: TransactionSql): Promise<void> {
  await tx`
    select set_config(name, 'lz4', true) from pg_settings
    where name = 'default_toast_compression' and 'lz4' = any(enumvals)`;
}
