import type { TransactionSql } from 'postgres';

/** Has this transaction compress large values with lz4, which is several times faster, if the server was built with it. */
export async function preferFastCompression(tx: TransactionSql): Promise<void> {
  // Trying it is much quicker than asking pg_settings, and a run does this for every page of its history.
  await tx`do $$ begin set local default_toast_compression = lz4; exception when invalid_parameter_value then end $$`;
}
