import type { Command } from './command';

export interface CommandEntry {
  summary: string;
  /** Loaded on demand, so that no command pays for the libraries of another. */
  load(): Promise<{ default: Command }>;
}

export const COMMANDS: Record<string, CommandEntry> = {
  start: { summary: 'Run the console and one worker', load: () => import('./start') },
  worker: { summary: 'Run one more worker, on any machine that reaches the database', load: () => import('./worker') },
  relay: { summary: 'Load from servers in a private network for a console', load: () => import('./relay') },
  import: { summary: 'Load a file into a table through a map', load: () => import('./import') },
  undo: { summary: 'Take back what a run did', load: () => import('./undo') },
  peek: { summary: 'Show how a file is read, without a database', load: () => import('./peek') },
  'reset-admin': { summary: 'Make a user an admin again, with a new password', load: () => import('./reset-admin') },
  build: { summary: 'Build the console ahead of the first start', load: () => import('./build') },
};
