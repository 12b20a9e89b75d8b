import type { ReactNode } from 'react';
import { readTableParams } from '@/components/data-table/table-params';
import { RecordsTable } from '@/components/tables/records/records-table';
import { ErrorNotice } from '@/components/ui/notice';
import { isRowgateError } from '@/lib/errors';
import { countRecords } from '@/lib/targets/browse/count-records';
import { pageRecords, type RecordPage } from '@/lib/targets/browse/page-records';
import { conditionFields } from '@/lib/targets/query/condition-fields';
import { parseQuery } from '@/lib/targets/query/parse-query';
import type { Filter } from '@/lib/targets/query/types';
import { openTable, type TablePageProps } from '../open-table';

export default async function RecordsPage({ params, searchParams }: TablePageProps): Promise<ReactNode> {
  const { catalog, table, canChange } = await openTable(params);
  const request = await readTableParams(searchParams);
  const filter = String((await searchParams).filter ?? '');
  const count = request.q || filter ? null : await countRecords(table);
  let filters: Filter[] = [];
  let page: RecordPage | null = null;
  let problem: string | null = null;
  try {
    filters = parseQuery(filter, table, catalog).filters;
    page = await pageRecords(table, catalog, { ...request, filters });
  } catch (error) {
    if (!isRowgateError(error)) throw error;
    problem = error.message;
  }
  return (
    <>
      <ErrorNotice error={problem} />
      <RecordsTable {...{ table, page, count, filters, canChange }} fields={conditionFields(table, catalog)} />
    </>
  );
}
