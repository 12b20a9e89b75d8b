import type { ReactNode } from 'react';
import { StagedCell } from '@/components/staging/staged-cell';
import { DescriptionList } from '@/components/ui/description-list';
import { DrawerSection } from '@/components/ui/drawer';
import { formatCount } from '@/components/ui/format';
import { Notice } from '@/components/ui/notice';
import { type Cell, cellText, type StagedRow, type StagingColumn } from '@/lib/staging/types';

interface RowValuesProps {
  row: StagedRow;
  columns: StagingColumn[];
  positional: boolean;
}

export function RowValues({ row: { cells }, columns, positional }: RowValuesProps): ReactNode {
  const labels = [...columns.map(({ label }) => label), ...cells.slice(columns.length).map(() => 'No header')];
  return (
    <DrawerSection title="Values, as staged">
      {positional && cells.length > columns.length && (
        <Notice tone="warning">
          This row has {formatCount(cells.length, 'value')} for {formatCount(columns.length, 'header')}. Look in the
          file for a separator inside a value that has no quotes.
        </Notice>
      )}
      <DescriptionList items={labels.map((label, index) => ({ label, value: <Value cell={cells[index]} /> }))} />
    </DrawerSection>
  );
}

function Value({ cell }: { cell: Cell }): ReactNode {
  if (cellText(cell)) return <StagedCell cell={cell} multiline />;
  return <span className="text-muted italic">{cell === undefined ? 'not in this row' : 'empty'}</span>;
}
