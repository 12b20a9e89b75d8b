import { COMMAND_LINE } from '@/lib/auth/actor';
import { localFile } from '@/lib/formats/local-file';
import { createDataSource } from '@/lib/staging/data-sources';
import { pageRows } from '@/lib/staging/page-rows';
import { profileImportSet } from '@/lib/staging/profile-import-set';
import type { ColumnFilter } from '@/lib/staging/row-filter';
import { stageFile } from '@/lib/staging/stage-file';
import type { Bench } from './support/bench';
import { writeWorkerFeed } from './support/worker-feed';

const PAGE = 50;

/** Times what the import set screen asks of the database and the server, without the rendering. */
export default async function stagedRows(bench: Bench): Promise<void> {
  const rows = bench.settings.rows ?? 1_000_000;
  const file = localFile(writeWorkerFeed(bench.path('feed.csv'), rows));
  const source = await createDataSource('feed', COMMAND_LINE);
  const set = await stageFile({ dataSourceId: source.id, file, actor: COMMAND_LINE });
  const page = (search: string, offset = 0, ...columns: ColumnFilter[]) =>
    pageRows(set, { search, columns }, offset, PAGE);
  const cases = {
    'last page': () => page('', rows - PAGE),
    'search, few rows match': () => page('123@EXAMPLE'),
    'next page of that search': () => page('123@EXAMPLE', PAGE),
    'search, every row matches': () => page('example'),
    'filter on the last column': () => page('', 0, { column: 'u_phone', test: 'empty', value: '' }),
    'first profile of all columns': () => profileImportSet(set),
  };
  for (const [name, work] of Object.entries(cases)) {
    console.log(`${rows} rows, ${name}: ${Math.round(1000 * (await bench.seconds(work)))} ms`);
  }
}
