'use client';

import { ScrollText } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { DataColumn } from '@/components/data-table/column';
import { DataTable } from '@/components/data-table/data-table';
import { Badge } from '@/components/ui/badge';
import { LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { formatNumber } from '@/components/ui/format';
import { SearchInput } from '@/components/ui/search-input';
import { SelectFilter } from '@/components/ui/select-filter';
import { LOG_LEVELS, type LogLevel, type LogLine } from '@/lib/scripts/types';
import { LEVELS } from './log-lines';

interface RunLogTableProps {
  runId: number;
  /** By step. */
  mapNames: string[];
  lines: LogLine[];
  total: number;
  counts: Record<LogLevel, number>;
  onlyRow: number | null;
}

export function RunLogTable({ runId, mapNames, lines, total, counts, onlyRow }: RunLogTableProps): ReactNode {
  const rowLink = ({ row, step }: LogLine) =>
    row > 0 && (
      <Link className="link" prefetch={false} href={`/runs/${runId}?step=${step + 1}&row=${row}`}>
        {formatNumber(row)}
      </Link>
    );
  const columns: DataColumn<LogLine>[] = [
    { id: 'row', header: 'Row', cell: rowLink, align: 'right', className: 'w-20' },
    {
      id: 'level',
      header: 'Level',
      cell: ({ level }) => <Badge tone={LEVELS[level].tone}>{LEVELS[level].label}</Badge>,
      className: 'w-24',
    },
    { id: 'map', header: 'Map', cell: ({ step }) => mapNames[step], hidden: mapNames.length < 2, className: 'w-48' },
    { id: 'script', header: 'Script', cell: ({ script }) => script, className: 'w-56 text-muted' },
    {
      id: 'message',
      header: 'Message',
      cell: ({ message }) => <span className="whitespace-pre-wrap">{message}</span>,
      mono: true,
      wrap: true,
    },
  ];
  const levels = LOG_LEVELS.map((value) => ({
    value,
    label: `${LEVELS[value].label} (${formatNumber(counts[value])})`,
  }));
  return (
    <DataTable
      label="Script log"
      columns={columns}
      rows={lines}
      rowId={(line) => line.number}
      total={total}
      toolbar={
        <>
          <SearchInput label="Search the log" />
          <SelectFilter label="Level" param="level" all="Any level" options={levels} />
          {onlyRow !== null && (
            <LinkButton variant="ghost" href={`/runs/${runId}/log`}>
              Only row {formatNumber(onlyRow)}: show all
            </LinkButton>
          )}
        </>
      }
      empty={
        <EmptyState icon={<ScrollText />} title="No lines">
          Clear the search and the level, or call log.info() in a script.
        </EmptyState>
      }
    />
  );
}
