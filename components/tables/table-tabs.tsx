'use client';

import { useSelectedLayoutSegment } from 'next/navigation';
import type { ReactNode } from 'react';
import { LinkTabs } from '@/components/ui/tabs';
import { tableHref } from '@/lib/targets/table-names';

const TABS = [
  { segment: null, label: 'Records' },
  { segment: 'fields', label: 'Fields' },
  { segment: 'policies', label: 'Data policies', registeredOnly: true },
  { segment: 'rules', label: 'Business rules', registeredOnly: true },
];

export function TableTabs({ table, registered }: { table: string; registered: boolean }): ReactNode {
  const current = useSelectedLayoutSegment();
  const tabs = TABS.filter((tab) => registered || !tab.registeredOnly).map(({ segment, label }) => ({
    label,
    href: segment ? `${tableHref(table)}/${segment}` : tableHref(table),
    active: segment === current,
  }));
  return <LinkTabs label="Table" tabs={tabs} />;
}
