'use client';

import type { ReactNode } from 'react';
import type { DataColumn } from '@/components/data-table/column';
import { DataTable } from '@/components/data-table/data-table';
import { DescriptionList } from '@/components/ui/description-list';
import { formatUtc } from '@/components/ui/format';
import { SearchInput } from '@/components/ui/search-input';
import { SelectFilter } from '@/components/ui/select-filter';
import { Time } from '@/components/ui/time';
import type { AuditEntry } from '@/lib/audit/list-audit';
import { AuditSubject } from './audit-subject';

function detailsOf({ detail }: AuditEntry): { label: string; value: string }[] {
  return Object.entries(detail).map(([label, value]) => ({
    label,
    value: typeof value === 'string' ? value : JSON.stringify(value),
  }));
}

const COLUMNS: DataColumn<AuditEntry>[] = [
  { id: 'when', header: 'When', cell: (entry) => <Time value={entry.createdAt} />, className: 'w-36 text-muted' },
  { id: 'who', header: 'Who', cell: (entry) => entry.actorName },
  { id: 'action', header: 'Action', cell: (entry) => entry.action, className: 'font-medium' },
  { id: 'subject', header: 'Subject', cell: (entry) => <AuditSubject entry={entry} /> },
  {
    id: 'detail',
    header: 'Detail',
    cell: (entry) =>
      detailsOf(entry)
        .map(({ label, value }) => (label === 'note' ? value : `${label}: ${value}`))
        .join(', '),
    className: 'text-muted',
  },
];

function EntryDetails({ entry }: { entry: AuditEntry }): ReactNode {
  return (
    <DescriptionList
      items={[
        { label: 'When', value: formatUtc(entry.createdAt) },
        { label: 'Who', value: entry.actorName },
        { label: 'Subject', value: <AuditSubject entry={entry} /> },
        ...detailsOf(entry).map(({ label, value }) => ({ label: <span className="capitalize">{label}</span>, value })),
      ]}
    />
  );
}

export function AuditTable({
  entries,
  hasMore,
  actions,
}: {
  entries: AuditEntry[];
  hasMore: boolean;
  actions: string[];
}): ReactNode {
  return (
    <DataTable
      label="Audit log"
      columns={COLUMNS}
      rows={entries}
      rowId={(entry) => entry.id}
      hasMore={hasMore}
      toolbar={
        <>
          <SearchInput label="Search the log" />
          <SelectFilter
            label="Action"
            param="action"
            all="Any action"
            options={actions.map((value) => ({ value, label: value }))}
          />
        </>
      }
      drawer={{ shallow: true, title: (entry) => entry.action, content: (entry) => <EntryDetails entry={entry} /> }}
    />
  );
}
