import { Readable } from 'node:stream';
import { z } from 'zod';
import { idParam } from '@/app/_lib/or-not-found';
import { route } from '@/app/_lib/route';
import { parseInput } from '@/app/_lib/to-failure';
import { readTableParams } from '@/components/data-table/table-params';
import { readColumnFilters } from '@/components/import-sets/column-filter-param';
import { readSelection } from '@/components/review/review-params';
import { recordAudit } from '@/lib/audit/record-audit';
import { RowgateError } from '@/lib/errors';
import { exportView } from '@/lib/export/export-view';
import { recordsView } from '@/lib/export/records-view';
import { reviewView } from '@/lib/export/review-view';
import { importSetView, runView } from '@/lib/export/staged-views';
import { EXPORT_FORMATS, type ExportView } from '@/lib/export/types';
import { ROW_STATES } from '@/lib/history/types';
import { loadCatalog } from '@/lib/targets/catalog';
import { findTable } from '@/lib/targets/find-table';
import { parseQuery } from '@/lib/targets/query/parse-query';

/** Each takes the parameters of the page that shows it, and `of`, which says whose rows. */
const VIEWS: Record<string, (search: URLSearchParams, of: string) => Promise<ExportView>> = {
  review: (search, group) => reviewView(readSelection(search, group)),
  async run(search, id) {
    if (search.get('state') === 'missing')
      throw new RowgateError('invalid', 'Missing records have no rows in the file. Export them from their table.');
    return runView({
      runId: idParam(id),
      step: idParam(search.get('step') ?? '1') - 1,
      state: [...ROW_STATES, 'flagged' as const].find((state) => state === search.get('state')),
    });
  },
  async 'import-set'(search, id) {
    const { q } = await readTableParams(Object.fromEntries(search));
    return importSetView(idParam(id), { search: q, columns: readColumnFilters(search).filter });
  },
  async records(search, name) {
    const catalog = await loadCatalog();
    const table = findTable(catalog, name);
    const { filters } = parseQuery(search.get('filter') ?? '', table, catalog);
    return recordsView(table, catalog, { ...(await readTableParams(Object.fromEntries(search))), filters });
  },
};

export const GET = route('read', async ({ nextUrl: { searchParams: search } }, { actor, params }) => {
  if (!Object.hasOwn(VIEWS, params.view)) throw new RowgateError('not_found', 'There is no such view to export.');
  const format = parseInput(z.enum(EXPORT_FORMATS, 'Set format to csv or xlsx.'), search.get('format'));
  const { name, type, bytes } = await exportView(await VIEWS[params.view](search, search.get('of') ?? ''), format);
  // The console asks first, since a browser shows nothing useful of a download that is refused.
  if (search.has('check')) return Response.json({ name });
  await recordAudit(actor, { action: 'Exported rows', subject: name, detail: { view: search.toString() } });
  return new Response(Readable.toWeb(Readable.from(bytes, { objectMode: false })) as ReadableStream, {
    headers: {
      'content-type': type,
      'content-disposition': `attachment; filename*=UTF-8''${encodeURIComponent(name)}`,
    },
  });
});
