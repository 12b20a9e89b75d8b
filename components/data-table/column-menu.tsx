import type { RowData } from '@tanstack/react-table';
import { Columns3 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Menu, MenuCheckbox } from '@/components/ui/menu';
import type { DataColumn } from './column';
import type { TableModel } from './use-table-model';

export function ColumnMenu<Row extends RowData>({
  table,
  columns,
}: {
  table: TableModel<Row>;
  columns: DataColumn<Row>[];
}): ReactNode {
  const lastOneLeft = table.getVisibleLeafColumns().length === 1;
  return (
    <Menu
      trigger={
        <Button variant="ghost" className="ml-auto">
          <Columns3 />
          Columns
        </Button>
      }
    >
      {columns.map(({ id, label, header }) => {
        const column = table.getColumn(id);
        const visible = column?.getIsVisible();
        return (
          <MenuCheckbox
            key={id}
            checked={visible}
            disabled={visible && lastOneLeft}
            onCheckedChange={(checked) => column?.toggleVisibility(checked)}
          >
            {label ?? header}
          </MenuCheckbox>
        );
      })}
    </Menu>
  );
}
