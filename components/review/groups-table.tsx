'use client';

import { CircleCheck } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { DataColumn } from '@/components/data-table/column';
import { DataTable } from '@/components/data-table/data-table';
import { ExportMenu } from '@/components/export/export-menu';
import { VisibleText } from '@/components/staging/visible-text';
import { Badge, StatusBadge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { formatNumber } from '@/components/ui/format';
import { SearchInput } from '@/components/ui/search-input';
import { SelectFilter } from '@/components/ui/select-filter';
import { Time } from '@/components/ui/time';
import type { ReviewCounts, ReviewGroup } from '@/lib/review/list-groups';
import type { Selection } from '@/lib/review/selection';
import { takesOneValue } from '@/lib/review/types';
import { FixGroupDialog } from './fix-group-dialog';
import { reviewHref } from './review-params';
import { DismissButton, RetryButton } from './row-actions';
import { causeWording } from './wording';

interface GroupsTableProps {
  groups: ReviewGroup[];
  total: number;
  maps: ReviewCounts['maps'];
  selection: Selection;
  canFix: boolean;
}

function Advice({ group: { conflicts, suggestions, message } }: { group: ReviewGroup }): ReactNode {
  if (conflicts) return <Badge tone="warning">Would overwrite a later load: open it to choose</Badge>;
  if (!suggestions.length) return <span className="line-clamp-3 text-muted">{message}</span>;
  return (
    <>
      Did you mean <span className="font-medium">{suggestions[0]}</span>?
    </>
  );
}

export function GroupsTable({ groups, total, maps, selection, canFix }: GroupsTableProps): ReactNode {
  const selectionOf = ({ groupKey }: ReviewGroup) => ({ ...selection, group: groupKey });
  const mayAct = canFix && !selection.dismissed;
  const columns: DataColumn<ReviewGroup>[] = [
    {
      id: 'rows',
      header: 'Rows',
      align: 'right',
      className: 'w-px font-medium',
      cell: ({ rows }) => formatNumber(rows),
    },
    { id: 'state', header: 'State', cell: ({ state }) => <StatusBadge status={state} /> },
    {
      id: 'cause',
      header: 'Cause',
      cell: (group) => (
        <Link href={reviewHref(selectionOf(group))} prefetch={false} className="font-medium hover:underline">
          {causeWording(group).label}
        </Link>
      ),
    },
    { id: 'field', header: 'Field', mono: true, cell: ({ field }) => field },
    {
      id: 'value',
      header: 'Value',
      className: 'max-w-48!',
      cell: ({ value }) => value && <VisibleText text={value} />,
    },
    {
      id: 'advice',
      header: 'What to do',
      wrap: true,
      className: 'w-full min-w-64 max-w-0!',
      cell: (group) => <Advice group={group} />,
    },
    { id: 'map', header: 'Map', cell: ({ mapName }) => mapName },
    {
      id: 'since',
      header: 'First seen',
      className: 'text-muted',
      cell: ({ firstSeenAt }) => <Time value={firstSeenAt} />,
    },
  ];
  const fixColumn: DataColumn<ReviewGroup> = {
    id: 'fix',
    label: 'Fix',
    header: <span className="sr-only">Fix</span>,
    className: 'w-px py-0!',
    cell: (group) =>
      takesOneValue(group) && (
        <FixGroupDialog group={group} selection={selectionOf(group)} trigger={<Button size="sm">Fix</Button>} />
      ),
  };
  const isFiltered = selection.state || selection.mapId || selection.dismissed;
  return (
    <DataTable
      label="Groups of rows"
      columns={mayAct ? [...columns, fixColumn] : columns}
      rows={groups}
      rowId={({ groupKey }) => groupKey}
      rowHref={(group) => reviewHref(selectionOf(group))}
      total={total}
      toolbar={
        <>
          <SearchInput label="Search values and messages" />
          <SelectFilter
            label="Map"
            param="map"
            all="Any map"
            options={maps.map(({ id, name }) => ({ value: String(id), label: name }))}
          />
          {total > 0 && <ExportMenu view="review" />}
          {total > 0 && mayAct && (
            <>
              <RetryButton selection={selection} label="Retry all" />
              <DismissButton selection={selection} label="Dismiss all" what="every row in this view" />
            </>
          )}
        </>
      }
      empty={
        !isFiltered && (
          <EmptyState icon={<CircleCheck />} title="Nothing to review">
            When a run skips, refuses or flags a row, it waits here to be fixed or dismissed.
          </EmptyState>
        )
      }
    />
  );
}
