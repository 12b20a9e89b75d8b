import { ChevronRight, CircleCheck } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { AlertRow } from '@/components/alerts/alerts-panel';
import { Badge } from '@/components/ui/badge';
import { formatCount, formatNumber } from '@/components/ui/format';
import { Panel } from '@/components/ui/panel';
import { Time } from '@/components/ui/time';
import type { Tone } from '@/components/ui/tones';
import type { ListedAlert } from '@/lib/alerts/list-alerts';
import type { AttentionItem } from '@/lib/overview/list-attention';
import { importSetNumber } from '@/lib/staging/types';

const RUN = { path: '/runs', name: (id: number) => `Run ${id}` };
const IMPORT_SET = { path: '/import-sets', name: importSetNumber };

const KINDS: Record<AttentionItem['kind'], typeof RUN & { label: string; tone: Tone; advice: string }> = {
  held_run: { ...RUN, label: 'Run held', tone: 'warning', advice: 'Nothing is written until an admin approves it.' },
  failed_run: { ...RUN, label: 'Run failed', tone: 'danger', advice: 'Nothing was written.' },
  failed_load: { ...IMPORT_SET, label: 'Load failed', tone: 'danger', advice: 'No rows were staged.' },
  duplicates: {
    ...RUN,
    label: 'Duplicates',
    tone: 'danger',
    advice: 'Some of its inserts repeat existing records. See the evidence, then repair them or undo the run.',
  },
  not_run: {
    ...IMPORT_SET,
    label: 'Not run yet',
    tone: 'info',
    advice: 'Its rows are staged. Map them, then try a dry run.',
  },
};

interface AttentionPanelProps {
  alerts: ListedAlert[];
  items: AttentionItem[];
  total: number;
  rowsToReview: number;
}

export function AttentionPanel({ alerts, items, total, rowsToReview }: AttentionPanelProps): ReactNode {
  const others = items.filter((item) => !alerts.some(({ link }) => link === rowOf(item).href));
  const waiting = alerts.length + others.length + (total - items.length) + Math.sign(rowsToReview);
  return (
    <Panel
      flush
      title={<>Needs a person {waiting > 0 && <Badge>{formatNumber(waiting)}</Badge>}</>}
      description={total > items.length && `The ${items.length} most urgent are shown.`}
    >
      {waiting === 0 ? (
        <p className="flex items-center gap-2 px-3 py-4 text-muted">
          <CircleCheck className="text-success" />
          No run is held, no data source's latest load or run failed, and no row awaits review.
        </p>
      ) : (
        <ul className="divide-y">
          {alerts.map((alert) => (
            <AlertRow key={alert.id} alert={alert} />
          ))}
          {others.filter(({ kind }) => kind !== 'not_run').map(toRow)}
          {rowsToReview > 0 && (
            <AttentionRow
              href="/review"
              label="To review"
              tone="warning"
              title={formatCount(rowsToReview, 'row')}
              message="Skipped or in error. Fix and retry them, or dismiss them."
            />
          )}
          {others.filter(({ kind }) => kind === 'not_run').map(toRow)}
        </ul>
      )}
    </Panel>
  );
}

interface AttentionRowProps {
  href: string;
  label: string;
  tone: Tone;
  title: string;
  subtitle?: string;
  message: string;
  at?: Date;
}

function rowOf({ kind, id, source, message, at }: AttentionItem): AttentionRowProps {
  const { path, name, label, tone, advice } = KINDS[kind];
  return { href: `${path}/${id}`, label, tone, title: source, subtitle: name(id), message: message ?? advice, at };
}

function toRow(item: AttentionItem): ReactNode {
  return <AttentionRow key={`${item.kind} ${item.id}`} {...rowOf(item)} />;
}

function AttentionRow({ href, label, tone, title, subtitle, message, at }: AttentionRowProps): ReactNode {
  return (
    <li>
      <Link
        href={href}
        prefetch={false}
        className="flex items-center gap-3 px-3 py-2.5 -outline-offset-2 hover:bg-subtle"
      >
        <span className="w-28 shrink-0">
          <Badge tone={tone}>{label}</Badge>
        </span>
        <span className="min-w-0 flex-1">
          <span className="block truncate">
            <span className="font-medium">{title}</span> <span className="ml-1 text-muted text-xs">{subtitle}</span>
          </span>
          <span className="wrap-anywhere line-clamp-2 text-muted">{message}</span>
        </span>
        <span className="text-muted text-xs max-sm:hidden">{at && <Time value={at} />}</span>
        <ChevronRight className="text-muted" />
      </Link>
    </li>
  );
}
