import type { ReactNode } from 'react';
import type { DataColumn } from '@/components/data-table/column';
import { formatNumber } from '@/components/ui/format';
import { type Cell, cellText, type StagedRow, type StagingColumn } from '@/lib/staging/types';
import { VisibleText } from './visible-text';

const SHOWN_COLUMNS = 60;

export function StagedCell({ cell, multiline }: { cell: Cell; multiline?: boolean }): ReactNode {
  if (typeof cell === 'object' && cell.type === 'error') return <span className="text-danger">{cell.text}</span>;
  return <VisibleText text={cellText(cell)} multiline={multiline} />;
}

export function numberColumn(id: 'row' | 'line', header: string): DataColumn<StagedRow> {
  return { id, header, align: 'right', className: 'w-px text-muted', cell: (row) => formatNumber(row[id]) };
}

/** A table column for each staging column. Those of a very wide file are hidden until asked for. */
export function cellColumns(columns: StagingColumn[]): DataColumn<StagedRow>[] {
  return columns.map(({ name, label }, index) => ({
    id: name,
    header: label,
    hidden: index >= SHOWN_COLUMNS,
    cell: ({ cells }) => <StagedCell cell={cells[index]} />,
  }));
}
