export const ALERT_TITLES = {
  file_missing: 'File missing',
  file_late: 'File late',
  load_failed: 'Load failed',
  run_failed: 'Run failed',
  script_failed: 'Script failed',
  archive_failed: 'File not archived',
  run_held: 'Run held',
  feed_waiting: 'Feed waiting',
  rows_to_review: 'Rows to review',
  relay_down: 'Relay down',
} as const;

export type AlertKind = keyof typeof ALERT_TITLES;

/** What an email or a webhook says. */
export interface Message {
  /** The same on every attempt. */
  id: string;
  kind: AlertKind | 'test';
  title: string;
  subject: string;
  message: string;
  url: string;
  raisedAt: Date;
}
