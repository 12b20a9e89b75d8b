import type { Command } from './command';

export interface CommandEntry {
  summary: string;
  /** Loaded on demand, so that no command pays for the libraries of another. */
  load(): Promise<{ default: Command }>;
}

export const COMMANDS: Record<string, CommandEntry> = {};
