export interface Job {
  /** The id of its run or import set. */
  id: number;
  /** Jobs of one lane go one at a time, oldest first. Other lanes go on beside them. */
  lane: string;
  /** Another process, such as the command line, does this job itself. No worker ever takes it up. */
  isForeign: boolean;
}

/** A kind of work whose state lives in Rowgate's own tables. */
export interface JobKind {
  name: string;
  /** With the job's id, the advisory lock that `execute` holds while it works. */
  lockSpace: number;
  /** Oldest first. */
  listUnfinished(): Promise<Job[]>;
  /** Must be safe to repeat after a crash. */
  execute(id: number): Promise<unknown>;
  /** Ends a job that nobody works on, if it is still unfinished. */
  fail(id: number, message: string): Promise<void>;
}
