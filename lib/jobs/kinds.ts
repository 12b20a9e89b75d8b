import { ARCHIVE_JOBS, FETCH_JOBS } from './connector-jobs';
import { FIRING_JOBS } from './firing-jobs';
import type { JobKind } from './job-kind';
import { LOAD_JOBS } from './load-jobs';
import { RUN_JOBS } from './run-jobs';
import { UNDO_JOBS } from './undo-jobs';

export const JOB_KINDS: JobKind[] = [RUN_JOBS, FIRING_JOBS, LOAD_JOBS, UNDO_JOBS, FETCH_JOBS, ARCHIVE_JOBS];
