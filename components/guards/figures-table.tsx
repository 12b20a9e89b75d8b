import type { ReactNode } from 'react';
import { SimpleTable } from '@/components/data-table/simple-table';
import { FIGURES, type Figure } from '@/lib/history/usual-figures';
import { figureLabel } from './figures';

export interface FiguresLine {
  name: string;
  cell(figure: Figure): ReactNode;
}

/** A column for each of a run's counts, and a line for each thing that they are set against. */
export function FiguresTable({ label, lines }: { label: string; lines: FiguresLine[] }): ReactNode {
  const figures = FIGURES.map((figure) => ({
    id: figure,
    header: figureLabel(figure),
    align: 'right' as const,
    cell: (line: FiguresLine) => line.cell(figure),
  }));
  const names = { id: 'name', header: label, cell: (line: FiguresLine) => line.name };
  return <SimpleTable label={label} columns={[names, ...figures]} rows={lines} rowId={({ name }) => name} />;
}
