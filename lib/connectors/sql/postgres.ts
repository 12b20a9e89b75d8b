import postgres from 'postgres';
import { quoteName, quoteText } from '@/lib/targets/types';
import { tlsOptions } from '../tls-options';
import { CONNECT_TIMEOUT_MS, FRAME_ROWS } from '../types';
import { type SqlColumn, sqlConnector } from './sql-connector';

const TYPES_BY_OID: Record<number, SqlColumn['type']> = {
  16: 'boolean',
  20: 'number',
  21: 'number',
  23: 'number',
  700: 'number',
  701: 'number',
  1700: 'number',
  1082: 'date',
  1114: 'date',
  1184: 'instant',
};

/** The extended protocol takes one statement only, so a query cannot end the read-only transaction. */
const ONE_STATEMENT = { simple: false, prepare: false };

export const connector = sqlConnector(async ({ settings, secrets }, ended) => {
  const pool = postgres({
    host: settings.host.includes(':') ? `[${settings.host}]` : settings.host,
    port: settings.port,
    database: settings.database,
    username: settings.user,
    // As a function, so that an empty one is not replaced by this machine's PGPASSWORD or .pgpass.
    password: () => secrets.password ?? '',
    ssl: settings.tls === 'tls' && tlsOptions(settings),
    max: 1,
    connect_timeout: CONNECT_TIMEOUT_MS / 1000,
    onnotice: () => {},
    connection: { application_name: 'rowgate' },
  });
  ended.addEventListener('abort', () => void pool.end({ timeout: 0 }).catch(() => {}));
  const sql = await pool.reserve();
  await sql.unsafe(`
    begin read only;
    set local timezone = 'UTC'; set local datestyle = 'ISO, YMD'; set local extra_float_digits = 1;
    set local standard_conforming_strings = on; set local cursor_tuple_fraction = 1`);
  return {
    quoteName,
    quoteText,
    async describe(query) {
      const { columns } = await sql.unsafe(query, [], ONE_STATEMENT);
      return columns.map(({ name, type }) => ({ name, type: TYPES_BY_OID[type] ?? 'text' }));
    },
    async *read(query) {
      await sql.unsafe(`declare source no scroll cursor for ${query}`, [], ONE_STATEMENT);
      for (;;) {
        const rows = await sql.unsafe(`fetch ${FRAME_ROWS} from source`).raw();
        if (!rows.length) return;
        yield rows.map((row) => row.map((value) => value?.toString() ?? null));
      }
    },
  };
});
