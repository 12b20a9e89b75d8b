'use client';

import { Check } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { indexFieldAction } from '@/app/(console)/tables/actions';
import type { Column } from '@/components/data-table/column';
import { SimpleTable } from '@/components/data-table/simple-table';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { canIndexAsKey, hasKeyIndex } from '@/lib/targets/key-index';
import { tableHref } from '@/lib/targets/table-names';
import type { TargetColumn, TargetTable } from '@/lib/targets/types';
import { FieldSettingsDialog } from './design/field-settings-dialog';
import { type TableOption, typeName } from './wording';

interface FieldsTableProps {
  table: TargetTable;
  tables: TableOption[];
  canChange: boolean;
}

export function FieldsTable({ table, tables, canChange }: FieldsTableProps): ReactNode {
  const columns: Column<TargetColumn>[] = [
    { id: 'name', header: 'Field', mono: true, cell: (column) => column.name },
    { id: 'type', header: 'Type', cell: (column) => <TypeCell column={column} /> },
    { id: 'sql', header: 'In PostgreSQL', mono: true, className: 'text-muted', cell: (column) => column.sqlType },
    { id: 'traits', header: 'Properties', wrap: true, cell: (column) => <Traits table={table} column={column} /> },
    { id: 'index', header: 'Key index', cell: (column) => <IndexCell {...{ table, column, canChange }} /> },
  ];
  if (canChange) {
    columns.push({
      id: 'settings',
      header: <span className="sr-only">Settings</span>,
      align: 'right',
      className: 'py-0!',
      cell: (column) => <FieldSettingsDialog table={table.name} {...{ column, tables }} />,
    });
  }
  return <SimpleTable label="Fields" columns={columns} rows={table.columns} rowId={(column) => column.name} />;
}

function TypeCell({ column }: { column: TargetColumn }): ReactNode {
  const { reference, choices } = column;
  return (
    <>
      {typeName(column)}
      {reference && (
        <>
          {' to '}
          <Link href={tableHref(reference.table)} className="link">
            {reference.table}
          </Link>
        </>
      )}
      {choices && (
        <span className="text-muted">
          :{' '}
          {choices.values
            .slice(0, 20)
            .map(({ label }) => label)
            .join(', ')}
        </span>
      )}
    </>
  );
}

function Traits({ table, column }: { table: TargetTable; column: TargetColumn }): ReactNode {
  const isKey = column.name === table.primaryKey;
  return (
    <span className="flex flex-wrap gap-1">
      {isKey && <Badge tone="accent">Primary key</Badge>}
      {column.name === table.displayColumn && <Badge tone="info">Display</Badge>}
      {column.mandatory && !isKey && <Badge>Mandatory</Badge>}
      {column.unique && !isKey && <Badge>Unique</Badge>}
      {column.generated === 'computed' && <Badge>Computed</Badge>}
      {column.defaultSql && <Badge title={column.defaultSql}>{column.sequence ? 'Numbered' : 'Has a default'}</Badge>}
      {column.protected && <Badge tone="warning">Protected</Badge>}
    </span>
  );
}

function IndexCell({
  table,
  column,
  canChange,
}: {
  table: TargetTable;
  column: TargetColumn;
  canChange: boolean;
}): ReactNode {
  if (hasKeyIndex(column)) {
    return (
      <span className="flex items-center gap-1">
        <Check className="size-3.5 text-success" /> Indexed
      </span>
    );
  }
  if (!canChange || !canIndexAsKey(column) || ['boolean', 'json'].includes(column.type.kind)) return null;
  return (
    <ConfirmDialog
      title={`Index ${column.name}?`}
      description="Worth it for a field that maps match on or look references up by. It is built without blocking anyone who writes to the table, and makes later writes a little slower."
      trigger={
        <Button variant="ghost" size="sm" className="-my-1 -ml-2" aria-label={`Add index on ${column.name}`}>
          Add index
        </Button>
      }
      confirmLabel="Build index"
      success={`${column.name} is indexed.`}
      onConfirm={() => indexFieldAction({ table: table.name, field: column.name })}
    />
  );
}
