import type { JobKind } from './job-kind';
import { LOAD_JOBS } from './load-jobs';

export const JOB_KINDS: JobKind[] = [LOAD_JOBS];
