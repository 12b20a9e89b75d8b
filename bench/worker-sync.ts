import { COMMAND_LINE as actor } from '@/lib/auth/actor';
import { memoryFile } from '@/lib/formats/memory-file';
import { ensureDataSource } from '@/lib/staging/data-sources';
import { stageFile } from '@/lib/staging/stage-file';
import { applyWorkerSync } from '@/lib/templates/worker-sync/apply-template';
import { proposeColumns, proposeDestination } from '@/lib/templates/worker-sync/propose';
import { createRun } from '@/lib/transform/create-run';
import { executeRun } from '@/lib/transform/execute-run';
import type { Bench } from './support/bench';

const HEADER = 'Employee ID,Name,Title,Manager ID,Department,Location,Status';

/** On the second night, one in a hundred has moved and another has left. */
function feed(rows: number, isSecond: boolean): string {
  const ids = Array.from({ length: rows }, (_, id) => id).filter((id) => !isSecond || id % 100 !== 99);
  const lines = ids.map((id) => {
    const department = (isSecond && id % 100 === 50 ? id + 1 : id) % 40;
    return `E${id},Worker ${id},Title ${id % 200},${id ? 'E0' : ''},D${department},L${id % 12},Active`;
  });
  return [HEADER, ...lines].join('\n');
}

/** The template's runs, with a group for each department and each title. */
export default async function workerSyncBenchmark(bench: Bench): Promise<void> {
  const { rows = 20_000 } = bench.settings;
  const { id: dataSourceId } = await ensureDataSource('Directory', actor);
  for (const isSecond of [false, true]) {
    const set = await stageFile({ dataSourceId, file: memoryFile('workers.csv', feed(rows, isSecond)), actor });
    if (!isSecond) {
      const proposal = { columns: proposeColumns(set.columns), ...proposeDestination({}) };
      await applyWorkerSync(
        { ...proposal, importSetId: set.id, statuses: {}, groupsFrom: ['department', 'title'] },
        actor,
      );
    }
    const runId = await createRun({ importSetId: set.id, dryRun: false, origin: 'console', actor });
    const seconds = await bench.seconds(() => executeRun(runId));
    const [members, message] = await bench.psql(
      `select count(*) from worker_group_member; select message from rowgate.run where id = ${runId}`,
    );
    if (Number(members) !== 2 * set.rowCount) throw new Error(`There are ${members} memberships. ${message}`);
    console.log(`  ${rows} workers, ${isSecond ? 'a night with 2% changed' : 'first load'}: ${seconds.toFixed(1)} s`);
  }
}
