import { writeFileSync } from 'node:fs';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { exportView } from '@/lib/export/export-view';
import { reviewView } from '@/lib/export/review-view';
import { EXPORT_FORMATS } from '@/lib/export/types';
import { localFile } from '@/lib/formats/local-file';
import { parseMap } from '@/lib/maps/parse-map';
import { countReview, listGroups } from '@/lib/review/list-groups';
import { MOST_RETRIED_ROWS, retryReviewRows } from '@/lib/review/retry-rows';
import { executeRun } from '@/lib/transform/execute-run';
import { importFile } from '@/lib/transform/import-file';
import type { Bench } from './support/bench';

const GROUPS = 10;
const PAGE = { offset: 0, limit: 50 };
const MAP = parseMap({
  name: 'feed',
  target: 'person',
  fields: [
    { source: 'code', target: 'code', coalesce: true },
    { source: 'dept', target: 'department' },
  ],
});

/** A feed of which every row is skipped. A dry run does all but record the rows for review. */
export default async function review(bench: Bench): Promise<void> {
  const rows = bench.settings.rows ?? GROUPS * MOST_RETRIED_ROWS;
  await bench.psql(`create table department (id serial primary key, name text);
    insert into department (name) values ('Finance');
    create table person (id serial primary key, code text, department int references department)`);
  const lines = Array.from({ length: rows }, (_, at) => `E${at},Finance ${at % GROUPS}\n`);
  writeFileSync(bench.path('feed.csv'), `code,dept\n${lines.join('')}`);
  const load = (dryRun: boolean) =>
    importFile({ file: localFile(bench.path('feed.csv')), map: MAP, actor: COMMAND_LINE, approve: true, dryRun });
  const time = async (name: string, work: () => Promise<unknown>) =>
    console.log(`${rows} skipped rows, ${name}: ${(await bench.seconds(work)).toFixed(2)} s`);

  await time('dry run', () => load(true));
  await time('first night', () => load(false));
  await time('second night', () => load(false));
  await time('the queue’s first page', () => Promise.all([listGroups({}, PAGE), countReview()]));
  for (const format of EXPORT_FORMATS) {
    await time(`export as ${format}`, async () => {
      for await (const _ of (await exportView(await reviewView({}), format)).bytes);
    });
  }
  const [{ groupKey }] = (await listGroups({}, PAGE)).groups;
  await time('fix and retry a tenth', async () => {
    const [id] = await retryReviewRows({ selection: { group: groupKey }, fix: { value: 'Finance' } }, COMMAND_LINE);
    await executeRun(id);
  });
}
