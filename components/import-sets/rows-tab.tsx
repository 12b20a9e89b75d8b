import type { SearchParams } from 'nuqs/server';
import type { ReactNode } from 'react';
import { readTableParams } from '@/components/data-table/table-params';
import type { ImportSet } from '@/db/schema/staging';
import { pageRows } from '@/lib/staging/page-rows';
import { readRows } from '@/lib/staging/read-rows';
import { shortened } from '@/lib/staging/types';
import { readColumnFilters } from './column-filter-param';
import { StagedRowsTable } from './staged-rows-table';

const DRAWER_CELL_LENGTH = 20_000;

export async function RowsTab({ set, search }: { set: ImportSet; search: SearchParams }): Promise<ReactNode> {
  const { q, offset, limit, row } = await readTableParams(search);
  const [page, [openRow]] = await Promise.all([
    pageRows(set, { search: q, columns: readColumnFilters(search).filter }, offset, limit),
    /^\d{1,9}$/.test(row ?? '') ? readRows(set.id, [Number(row)]) : [],
  ]);
  return (
    <StagedRowsTable
      columns={set.columns}
      positional={set.positional}
      rows={page.rows.map((each) => shortened(each))}
      total={page.total}
      openRow={openRow ? shortened(openRow, DRAWER_CELL_LENGTH) : null}
    />
  );
}
