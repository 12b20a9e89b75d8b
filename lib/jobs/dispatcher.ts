import { DBOS, type WorkflowStatus } from '@dbos-inc/dbos-sdk';
import { rawSql } from '@/db/connection';
import type { Job, JobKind } from './job-kind';

export const MAX_ATTEMPTS = 4;

const FOREIGN_STOPPED = 'The command that started this was stopped before it finished. Nothing was applied.';
const GIVEN_UP = `It was interrupted ${MAX_ATTEMPTS} times, so it is not tried again. Nothing was applied. See the worker's log.`;

interface Attempt {
  workflowId: string;
  jobId: number;
  status: WorkflowStatus['status'];
}

/**
 * Keeps one kind's DBOS queue in step with its unfinished jobs. Each try at a job is a workflow named
 * `kind-id-attempt`, so any number of workers can do this at once and still enqueue it once.
 */
export class Dispatcher {
  private readonly workflow: (id: number) => Promise<void>;
  /** When each job or attempt was first seen with nobody holding its lock. */
  private unattendedSince = new Map<string, number>();

  /** `graceMs` covers the moment between taking up a job and taking its lock. */
  constructor(
    readonly kind: JobKind,
    private readonly graceMs: number,
  ) {
    const execute = async (id: number) => void (await kind.execute(id));
    this.workflow = DBOS.registerWorkflow((id: number) => DBOS.runStep(() => execute(id), { name: 'execute' }), {
      name: kind.name,
    });
  }

  async sweep(): Promise<void> {
    const [jobs, active, locked] = await Promise.all([
      this.kind.listUnfinished(),
      this.listAttempts({ status: ['ENQUEUED', 'PENDING'] }),
      this.listLocked(),
    ]);
    const seenBefore = this.unattendedSince;
    this.unattendedSince = new Map();
    const isAbandoned = (key: string, jobId: number) => {
      if (locked.has(jobId)) return false;
      const since = seenBefore.get(key) ?? Date.now();
      this.unattendedSince.set(key, since);
      return Date.now() - since >= this.graceMs;
    };

    // DBOS resumes a workflow only on the executor that had it, and that worker may never return.
    const abandoned = active.filter((one) => one.status === 'PENDING' && isAbandoned(one.workflowId, one.jobId));
    const inHand = new Set(active.filter((one) => !abandoned.includes(one)).map((one) => one.jobId));
    for (const job of jobs) {
      if (job.isForeign) {
        if (isAbandoned(`foreign ${job.id}`, job.id)) await this.kind.fail(job.id, FOREIGN_STOPPED);
      } else if (!inHand.has(job.id) && !locked.has(job.id)) {
        await this.enqueueAttempt(job, abandoned);
      }
    }
    // Last, so that a lane opens only when the job that was interrupted is back at its head.
    for (const { workflowId } of abandoned) await DBOS.cancelWorkflow(workflowId);
  }

  private async enqueueAttempt(job: Job, abandoned: Attempt[]): Promise<void> {
    const prefix = `${this.kind.name}-${job.id}-`;
    const earlier = await this.listAttempts({ workflow_id_prefix: prefix });
    const isLive = ({ status, workflowId }: Attempt) =>
      ['ENQUEUED', 'PENDING'].includes(status) && !abandoned.some((one) => one.workflowId === workflowId);
    // Another worker may have enqueued it since this sweep began.
    if (earlier.some(isLive)) return;
    if (earlier.length >= MAX_ATTEMPTS) return this.kind.fail(job.id, GIVEN_UP);
    await DBOS.startWorkflow(this.workflow, {
      workflowID: `${prefix}${earlier.length + 1}`,
      queueName: this.kind.name,
      enqueueOptions: { queuePartitionKey: job.lane, priority: job.id },
    })(job.id);
  }

  private async listAttempts(filter: Parameters<typeof DBOS.listWorkflows>[0]): Promise<Attempt[]> {
    const found = await DBOS.listWorkflows({
      ...filter,
      workflowName: this.kind.name,
      loadInput: false,
      loadOutput: false,
    });
    return found.map(({ workflowID, status }) => ({
      workflowId: workflowID,
      jobId: Number(workflowID.split('-').at(-2)),
      status,
    }));
  }

  private async listLocked(): Promise<Set<number>> {
    const locks = await rawSql()`
      select objid::int as id from pg_locks
      where locktype = 'advisory' and classid = ${this.kind.lockSpace}::oid and objsubid = 2 and granted
        and database = (select oid from pg_database where datname = current_database())`;
    return new Set(locks.map((lock) => lock.id));
  }
}
