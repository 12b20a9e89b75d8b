import { ChevronRight, CircleCheck } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { formatNumber } from '@/components/ui/format';
import { Panel } from '@/components/ui/panel';
import { Time } from '@/components/ui/time';
import type { Tone } from '@/components/ui/tones';
import type { AttentionItem } from '@/lib/overview/list-attention';
import { importSetNumber } from '@/lib/staging/types';

const RUN = { path: '/runs', name: (id: number) => `Run ${id}` };
const IMPORT_SET = { path: '/import-sets', name: importSetNumber };

const KINDS: Record<AttentionItem['kind'], typeof RUN & { label: string; tone: Tone; advice: string }> = {
  held_run: { ...RUN, label: 'Run held', tone: 'warning', advice: 'Nothing is written until an admin approves it.' },
  failed_run: { ...RUN, label: 'Run failed', tone: 'danger', advice: 'Nothing was written.' },
  failed_load: { ...IMPORT_SET, label: 'Load failed', tone: 'danger', advice: 'No rows were staged.' },
  not_run: {
    ...IMPORT_SET,
    label: 'Not run yet',
    tone: 'info',
    advice: 'Its rows are staged. Map them, then try a dry run.',
  },
};

export function AttentionPanel({ items, total }: { items: AttentionItem[]; total: number }): ReactNode {
  return (
    <Panel
      flush
      title={<>Needs a person {total > 0 && <Badge>{formatNumber(total)}</Badge>}</>}
      description={total > items.length && `The ${items.length} most urgent are shown.`}
    >
      {total === 0 ? (
        <p className="flex items-center gap-2 px-3 py-4 text-muted">
          <CircleCheck className="text-success" />
          No run is held, and no data source's latest load or run failed.
        </p>
      ) : (
        <ul className="divide-y">
          {items.map((item) => (
            <AttentionRow key={`${item.kind} ${item.id}`} item={item} />
          ))}
        </ul>
      )}
    </Panel>
  );
}

function AttentionRow({ item }: { item: AttentionItem }): ReactNode {
  const { path, name, label, tone, advice } = KINDS[item.kind];
  return (
    <li>
      <Link
        href={`${path}/${item.id}`}
        prefetch={false}
        className="flex items-center gap-3 px-3 py-2.5 -outline-offset-2 hover:bg-subtle"
      >
        <span className="w-22 shrink-0">
          <Badge tone={tone}>{label}</Badge>
        </span>
        <span className="min-w-0 flex-1">
          <span className="block truncate">
            <span className="font-medium">{item.source}</span>{' '}
            <span className="ml-1 text-muted text-xs">{name(item.id)}</span>
          </span>
          <span className="wrap-anywhere line-clamp-2 text-muted">{item.message ?? advice}</span>
        </span>
        <span className="text-muted text-xs max-sm:hidden">
          <Time value={item.at} />
        </span>
        <ChevronRight className="text-muted" />
      </Link>
    </li>
  );
}
