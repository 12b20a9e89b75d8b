import { COMMAND_LINE } from '@/lib/auth/actor';
import { pageConflicts } from '@/lib/history/undo/read-undo';
import { undoCounts } from '@/lib/history/undo/types';
import { undoRun } from '@/lib/history/undo/undo-run';
import { defineCommand, EXIT } from './command';
import { wholeNumber } from './parse-arguments';
import { showProgress } from './progress';
import { withDatabase } from './with-database';

const SHOWN_CONFLICTS = 10;
const LARGEST_ID = 2 ** 31 - 1;

export default defineCommand({
  arguments: ['RUN'],
  options: { 'dry-run': { help: 'Show what would be reverted and what conflicts, and change nothing' } },
  jsonOnFailure: { counts: { reverted: 0, conflicts: 0 } },
  async run([run], { 'dry-run': preview }) {
    const runId = wholeNumber('RUN', run, 1, LARGEST_ID);
    return withDatabase(async () => {
      const undo = await undoRun(runId, COMMAND_LINE, { preview, onProgress: showProgress });
      const { reverted, conflicts } = undoCounts(undo.tables);
      const figures = `${reverted.toLocaleString('en-US')} reverted, ${conflicts.toLocaleString('en-US')} left alone`;
      const message = preview
        ? `Dry run of undoing run ${runId}: ${figures}. Nothing was changed.`
        : `Run ${runId} is undone: ${figures}.`;
      const shown = await pageConflicts(undo.id, {}, { offset: 0, limit: SHOWN_CONFLICTS });
      const lines = [message, ...shown.map(({ record, message }) => `  ${record.table} ${record.id}: ${message}`)];
      if (conflicts > shown.length) lines.push(`  The console lists them all, at /runs/${runId}/undo.`);
      return {
        exit: conflicts ? EXIT.needsAttention : EXIT.done,
        json: { status: preview ? 'dry_run' : 'undone', message, counts: { reverted, conflicts } },
        text: lines.join('\n'),
      };
    });
  },
});
