'use client';

import Link from 'next/link';
import { Tabs as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import { formatNumber } from './format';

const LIST = 'flex gap-5 overflow-x-auto shadow-[inset_0_-1px_var(--color-line)]';
const TAB =
  'flex h-9 shrink-0 items-center gap-1.5 border-transparent border-b-2 font-medium text-muted -outline-offset-2 hover:text-ink data-[state=active]:border-ink data-[state=active]:text-ink';

interface Tab {
  label: ReactNode;
  count?: number;
}

function TabLabel({ label, count }: Tab): ReactNode {
  return (
    <>
      {label}
      {count !== undefined && (
        <span className="rounded bg-hover px-1 text-muted text-xs tabular-nums">{formatNumber(count)}</span>
      )}
    </>
  );
}

type TabsProps = Radix.TabsProps & { label: string; tabs: (Tab & { id: string; content: ReactNode })[] };

export function Tabs({ label, tabs, ...props }: TabsProps): ReactNode {
  return (
    <Radix.Root defaultValue={tabs[0]?.id} {...props}>
      <Radix.List aria-label={label} className={LIST}>
        {tabs.map((tab) => (
          <Radix.Trigger key={tab.id} value={tab.id} className={TAB}>
            <TabLabel label={tab.label} count={tab.count} />
          </Radix.Trigger>
        ))}
      </Radix.List>
      {tabs.map((tab) => (
        <Radix.Content key={tab.id} value={tab.id} className="mt-4">
          {tab.content}
        </Radix.Content>
      ))}
    </Radix.Root>
  );
}

/** Tabs that are links, so that the server renders only the chosen one. */
export function LinkTabs({
  label,
  tabs,
}: {
  label: string;
  tabs: (Tab & { href: string; active: boolean })[];
}): ReactNode {
  return (
    <nav aria-label={label} className={LIST}>
      {tabs.map(({ href, active, ...tab }) => (
        <Link
          key={href}
          href={href}
          scroll={false}
          aria-current={active ? 'page' : undefined}
          data-state={active ? 'active' : undefined}
          className={TAB}
        >
          <TabLabel {...tab} />
        </Link>
      ))}
    </nav>
  );
}
