import { DBOS } from '@dbos-inc/dbos-sdk';
import { forgetOldAlerts } from '@/lib/alerts/list-alerts';
import { cleanUpDaily } from '@/lib/cleanup/clean-up';
import { archiveImportedFiles } from '@/lib/connectors/loads/archive-files';
import { removeAbandonedUploads } from '@/lib/connectors/upload/uploads';
import { removeAbandonedRelayTasks } from '@/lib/relays/run-on-relay';
import { purgeReview } from '@/lib/review/awaiting';
import { forgetOldFirings } from '@/lib/schedules/list-firings';

const KEEP_WORKFLOWS_MS = 7 * 24 * 3600 * 1000;
// Runs and import sets keep their own history, so DBOS's record of a finished job only takes up room.
async function forgetOldWorkflows(): Promise<void> {
  const old = await DBOS.listWorkflows({
    status: ['SUCCESS', 'ERROR', 'CANCELLED'],
    endTime: new Date(Date.now() - KEEP_WORKFLOWS_MS).toISOString(),
    loadInput: false,
    loadOutput: false,
  });
  if (old.length) await DBOS.deleteWorkflows(old.map((workflow) => workflow.workflowID));
}

const CHORES = {
  cleanUpDaily,
  removeAbandonedUploads,
  forgetOldWorkflows,
  forgetOldFirings,
  forgetOldAlerts,
  purgeReview,
  removeAbandonedRelayTasks,
  archiveImportedFiles,
};

/** Call it before DBOS is launched, and apply the schedule after. One worker does the chores each hour. */
export function registerHousekeeping(): Parameters<typeof DBOS.applySchedules>[0][number] {
  const workflowFn = DBOS.registerWorkflow(
    async () => {
      for (const [name, chore] of Object.entries(CHORES)) await DBOS.runStep(chore, { name });
    },
    { name: 'housekeeping' },
  );
  return { scheduleName: 'housekeeping', schedule: '17 * * * *', workflowFn };
}
