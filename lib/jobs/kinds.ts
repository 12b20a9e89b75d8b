import type { JobKind } from './job-kind';

export const JOB_KINDS: JobKind[] = [];
