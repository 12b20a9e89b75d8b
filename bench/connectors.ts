import { COMMAND_LINE } from '@/lib/auth/actor';
import { executeLoad } from '@/lib/connectors/loads/execute-load';
import { requestLoad } from '@/lib/connectors/loads/request-load';
import { saveConnection } from '@/lib/connectors/save-connection';
import { connectionInputSchema } from '@/lib/connectors/settings';
import { ldapPerson, startLdapServer } from '@/lib/connectors/testing/ldap-server';
import { startSftpServer } from '@/lib/connectors/testing/sftp-server';
import { startMariaDb, startPostgresSchema } from '@/lib/connectors/testing/sql-servers';
import { startWebServer } from '@/lib/connectors/testing/web-server';
import { getImportSet } from '@/lib/staging/import-sets';
import { type Bench, median } from './support/bench';
import { WORKER_COLUMNS, workerFields } from './support/worker-feed';

const PAGE_ROWS = 1000;
const NAMES = Object.keys(WORKER_COLUMNS);
const ATTRIBUTES =
  'employeeNumber mail givenName displayName title ou l employeeType description roomNumber st postalCode';

/** Each connector, from the request to a staged import set. Its server shares this machine. */
export default async function benchConnectors(bench: Bench): Promise<void> {
  const count = bench.settings.rows ?? 100_000;
  process.env.ROWGATE_SECRET_KEY = crypto.randomUUID();
  const lines = Array.from({ length: count }, (_, number) => workerFields(number));
  const csv = `${NAMES.join()}\n${lines.join('\n')}\n`;
  const rows = lines.map((fields) => fields.map((field) => field.replaceAll('"', '')));
  const pages = Array.from({ length: Math.ceil(count / PAGE_ROWS) }, (_, page) =>
    rows.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS),
  );

  async function time(label: string, settings: object, secrets = {}): Promise<void> {
    const connection = connectionInputSchema.parse({ settings, secrets });
    const dataSourceId = await saveConnection({ source: label, ...connection }, COMMAND_LINE);
    const load = async () => {
      const { importSetId, message } = await executeLoad(await requestLoad({ dataSourceId, actor: COMMAND_LINE }));
      const staged = importSetId && (await getImportSet(importSetId)).rowCount;
      if (staged !== count) throw new Error(`${label} staged ${staged} of ${count} rows. ${message}`);
    };
    const times: number[] = [];
    while (times.length < bench.settings.repeat) times.push(await bench.seconds(load));
    const seconds = median(times);
    console.log(
      `${label.padEnd(20)} ${count} rows ${seconds.toFixed(2).padStart(7)} s ${Math.round(count / seconds)} rows/s`,
    );
  }

  async function using<Server extends { stop(): unknown }>(server: Server, work: (server: Server) => Promise<void>) {
    await work(server).finally(server.stop);
  }

  await using(await startSftpServer(), async ({ settings, secrets, put }) => {
    put('workers.csv', csv);
    await time('SFTP', settings, secrets);
  });

  for (const [label, start] of [
    ['PostgreSQL', startPostgresSchema],
    ['MariaDB', startMariaDb],
  ] as const) {
    await using(await start(), async ({ settings, secrets, execute }) => {
      const types = NAMES.map((name) => `${name} ${WORKER_COLUMNS[name].replace('boolean', 'text')}`);
      await execute(`create table hr.worker (${types})`);
      for (const page of pages)
        await execute(`insert into hr.worker values ${page.map((row) => `('${row.join("','")}')`)}`);
      await time(label, { ...settings, table: 'hr.worker' }, secrets);
    });
  }

  const attributes = ATTRIBUTES.split(' ');
  const entries = rows.map((row) =>
    ldapPerson(row[0], ...row.map((value, at) => `${attributes[at]}:: ${Buffer.from(value).toString('base64')}`)),
  );
  await using(await startLdapServer(entries), ({ settings, secrets }) =>
    time('LDAP over TLS', { ...settings, attributes: ATTRIBUTES }, secrets),
  );

  const json = pages.map((page) =>
    JSON.stringify(page.map((row) => Object.fromEntries(NAMES.map((name, at) => [name, row[at]])))),
  );
  const web = await startWebServer(({ searchParams }, response) =>
    response.end(
      searchParams.has('offset') ? (json[Math.ceil(Number(searchParams.get('offset')) / PAGE_ROWS)] ?? '[]') : csv,
    ),
  );
  await using(web, async ({ url }) => {
    await time('HTTP, one CSV file', { kind: 'http', url });
    await time('HTTP, JSON pages', { kind: 'http', url, paging: 'offset', pageSize: PAGE_ROWS });
  });

  const row = NAMES.map((name) => `${name}: '${name} ' + n`);
  await time('Script', {
    kind: 'script',
    script: `for (var n = 0; n < ${count}; n++) import_set_table.insert({${row}});`,
  });
}
