import type { importSets } from '@/db/schema/staging';
import type { RowState, RunStatus } from '@/lib/history/types';

export type Tone = 'neutral' | 'accent' | 'success' | 'info' | 'warning' | 'danger';

export const TONE_CLASSES: Record<Tone, { text: string; soft: string; fill: string }> = {
  neutral: { text: 'text-muted', soft: 'bg-hover', fill: 'bg-muted/50' },
  accent: { text: 'text-accent', soft: 'bg-accent-soft', fill: 'bg-accent' },
  success: { text: 'text-success', soft: 'bg-success-soft', fill: 'bg-success-fill' },
  info: { text: 'text-info', soft: 'bg-info-soft', fill: 'bg-info-fill' },
  warning: { text: 'text-warning', soft: 'bg-warning-soft', fill: 'bg-warning-fill' },
  danger: { text: 'text-danger', soft: 'bg-danger-soft', fill: 'bg-danger-fill' },
};

export type Status = RowState | 'pending' | 'flagged' | 'missing' | RunStatus | typeof importSets.$inferSelect.state;

/** The one name and colour of each row state, run status and import set state. */
export const STATUSES: Record<Status, { label: string; tone: Tone }> = {
  pending: { label: 'Pending', tone: 'neutral' },
  inserted: { label: 'Inserted', tone: 'success' },
  updated: { label: 'Updated', tone: 'info' },
  ignored: { label: 'Ignored', tone: 'neutral' },
  skipped: { label: 'Skipped', tone: 'warning' },
  error: { label: 'Error', tone: 'danger' },
  flagged: { label: 'Flagged', tone: 'accent' },
  missing: { label: 'Missing', tone: 'warning' },

  queued: { label: 'Queued', tone: 'neutral' },
  running: { label: 'Running', tone: 'accent' },
  committed: { label: 'Committed', tone: 'success' },
  dry_run: { label: 'Dry run', tone: 'info' },
  held: { label: 'Held', tone: 'warning' },
  discarded: { label: 'Discarded', tone: 'neutral' },
  failed: { label: 'Failed', tone: 'danger' },
  undone: { label: 'Undone', tone: 'neutral' },
  cancelled: { label: 'Cancelled', tone: 'neutral' },

  loading: { label: 'Loading', tone: 'accent' },
  loaded: { label: 'Loaded', tone: 'info' },
  processed: { label: 'Processed', tone: 'success' },
};
