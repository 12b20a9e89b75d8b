import { ChevronRight } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Code } from '@/components/ui/code';
import { Panel } from '@/components/ui/panel';
import type { Referrer } from '@/lib/targets/browse/list-referrers';
import { tableHref } from '@/lib/targets/table-names';

export function ReferrersPanel({ referrers }: { referrers: Referrer[] }): ReactNode {
  if (referrers.length === 0) return null;
  return (
    <Panel flush title="Related records">
      <ul className="divide-y">
        {referrers.map(({ table, label, field, filter }) => (
          <li key={`${table}.${field}`}>
            <Link
              href={`${tableHref(table)}?${new URLSearchParams({ filter })}`}
              prefetch={false}
              className="flex min-h-9 items-center gap-2 px-3 -outline-offset-2 hover:bg-subtle"
            >
              <span className="flex-1">
                <span className="font-medium">{label}</span> records with this as their <Code>{field}</Code>
              </span>
              <ChevronRight className="text-muted" />
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
