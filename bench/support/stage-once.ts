// Stages one file in a process of its own, so that its memory is its own. Prints the rows, seconds and peak megabytes.
import { closeDatabase } from '@/db/connection';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { localFile } from '@/lib/formats/local-file';
import { ensureDataSource } from '@/lib/staging/data-sources';
import { stageFile } from '@/lib/staging/stage-file';

const [path, options] = process.argv.slice(2);
const source = await ensureDataSource('formats', COMMAND_LINE);
// Sampled, because the system's own figure starts from the size of the parent, which has just written the file.
let peak = 0;
const sample = () => {
  peak = Math.max(peak, process.memoryUsage.rss());
};
const sampler = setInterval(sample, 20);
const began = performance.now();
const file = localFile(path);
const set = await stageFile({ dataSourceId: source.id, file, options: JSON.parse(options), actor: COMMAND_LINE });
sample();
console.log(JSON.stringify([set.rowCount, (performance.now() - began) / 1000, peak / 2 ** 20]));
clearInterval(sampler);
await closeDatabase();
