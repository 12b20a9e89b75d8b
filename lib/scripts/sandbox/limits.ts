/** How long one call into the sandbox may take, in seconds. `total` also counts waiting for the database. */
export interface TimeLimit {
  computing: number;
  total: number;
}

export const TIME_LIMITS = {
  /** A script that runs for each row or line. */
  row: { computing: 5, total: 60 },
  /** A script that runs once, such as onComplete, and may walk a whole table. */
  once: { computing: 60, total: 600 },
  /** Any script while someone waits for a preview. */
  preview: { computing: 2, total: 10 },
} as const satisfies Record<string, TimeLimit>;

export const MEMORY_LIMIT_MB = 128;
/** About 1,400 nested calls. */
export const STACK_LIMIT_KB = 256;
