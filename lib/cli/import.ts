import { existsSync, realpathSync } from 'node:fs';
import { type FileHandle, open, readFile } from 'node:fs/promises';
import type { Run } from '@/db/schema/runs';
import { COMMAND_LINE } from '@/lib/auth/actor';
import { messageOf, RowgateError } from '@/lib/errors';
import { localFile } from '@/lib/formats/local-file';
import { scanOutcomes } from '@/lib/history/read-outcomes';
import { emptyCounts, ROW_STATES } from '@/lib/history/types';
import { parseMap } from '@/lib/maps/parse-map';
import type { MapDefinition } from '@/lib/maps/schema';
import { importSetNumber } from '@/lib/staging/types';
import { importFile } from '@/lib/transform/import-file';
import { type CommandResult, defineCommand, EXIT } from './command';
import { showProgress } from './progress';
import { READING_OPTIONS, toReadOptions } from './reading-options';
import { withDatabase } from './with-database';

const SHOWN_FAULTS = 5;

const VERDICTS: Partial<Record<Run['status'], string>> = {
  committed: 'Committed.',
  dry_run: 'Dry run: nothing was applied.',
  held: 'Held: nothing was applied. Approve it in the console, or import again with --approve.',
};

export default defineCommand({
  arguments: ['FILE'],
  options: {
    map: { value: 'MAP.json', required: true, help: 'The map file. It is saved under its name' },
    'dry-run': { help: 'Show what the run would do, and apply nothing' },
    approve: { help: 'Commit in spite of the guards' },
    rows: { value: 'OUT.jsonl', help: 'Write each row’s outcome to this file' },
    ...READING_OPTIONS,
  },
  jsonOnFailure: { importSet: null, run: null, guards: [], counts: publicCounts(emptyCounts()) },
  async run([path], options) {
    const readOptions = toReadOptions(options);
    const map = await readMap(options.map);
    const file = await localFile(path);
    if (options.rows !== undefined) refuseToOverwrite(options.rows, [path, options.map]);
    // Opened first, so that a bad path is known before anything is committed.
    const rowsFile =
      options.rows === undefined ? null : await orExplain(open(options.rows, 'w'), `${options.rows} cannot be written`);
    return withDatabase(async () => {
      const settings = { dryRun: options['dry-run'], approve: options.approve, onProgress: showProgress };
      const { set, run } = await importFile({ file, map, actor: COMMAND_LINE, readOptions, ...settings });
      for (const note of set.reading?.notes ?? []) console.error(note);
      if (rowsFile) await writeRows(rowsFile, run);
      const importSet = importSetNumber(set.id);
      const status = run.status === 'cancelled' ? 'failed' : run.status;
      const guards = [...new Set(run.guards.map(({ name }) => name))];
      const json = { importSet, run: run.id, status, message: run.message, guards, counts: publicCounts(run.counts) };
      return { exit: exitOf(run), json, text: await describe(importSet, run) };
    });
  },
});

function refuseToOverwrite(output: string, inputs: string[]): void {
  if (existsSync(output) && inputs.some((input) => realpathSync(input) === realpathSync(output))) {
    throw new RowgateError('invalid', `--rows would overwrite ${output}, which this import reads. Name another file.`);
  }
}

function orExplain<T>(work: Promise<T>, what: string): Promise<T> {
  return work.catch((error) => {
    throw new RowgateError('invalid', `${what}: ${messageOf(error)}`);
  });
}

async function readMap(path: string): Promise<MapDefinition> {
  const json = readFile(path).then((bytes) => JSON.parse(new TextDecoder().decode(bytes)));
  return parseMap(await orExplain(json, `The map file ${path} cannot be read`));
}

function publicCounts({ inserted, updated, ignored, skipped, error, missing }: Run['counts']) {
  return { inserted, updated, ignored, skipped, error, missing };
}

function exitOf({ status, counts }: Run): CommandResult['exit'] {
  if (status === 'held') return EXIT.held;
  if (status !== 'committed' && status !== 'dry_run') return EXIT.failed;
  return counts.skipped || counts.error ? EXIT.needsAttention : EXIT.done;
}

/** A line a row. Those that the run never reached are pending. */
async function writeRows(file: FileHandle, run: Run): Promise<void> {
  let written = 0;
  for await (const outcomes of scanOutcomes({ runId: run.id })) {
    const lines = outcomes.map(({ row, state, reason, flags, targetId, message }) =>
      JSON.stringify({ row, state, reason, flags, targetId, message }),
    );
    await file.appendFile(`${lines.join('\n')}\n`);
    written += outcomes.length;
  }
  const pending = { state: 'pending', reason: null, flags: [], targetId: null, message: null };
  while (written < run.rowCount) {
    const length = Math.min(run.rowCount - written, 10_000);
    await file.appendFile(Array.from({ length }, () => `${JSON.stringify({ row: ++written, ...pending })}\n`).join(''));
  }
  await file.close();
}

async function describe(importSet: string, run: Run): Promise<string> {
  const head = `${importSet}, run ${run.id}`;
  if (!VERDICTS[run.status]) return `${head} failed. ${run.message}`;
  const shown = run.counts.missing ? [...ROW_STATES, 'missing' as const] : ROW_STATES;
  const counts = shown.map((state) => `${run.counts[state].toLocaleString('en-US')} ${state}`);
  const lines = [`${head}: ${counts.join(', ')}.`];
  for (const state of ['error', 'skipped'] as const) {
    const { value: first = [] } = await scanOutcomes({ runId: run.id, state }).next();
    for (const { row, message } of first.slice(0, SHOWN_FAULTS)) lines.push(`  Row ${row}, ${state}: ${message}`);
    if (run.counts[state] > SHOWN_FAULTS)
      lines.push(`  More rows are ${state === 'error' ? 'errors' : state}; --rows lists them all.`);
  }
  return [...lines, run.message, VERDICTS[run.status]].filter(Boolean).join('\n');
}
