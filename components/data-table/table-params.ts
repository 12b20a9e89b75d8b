import { createLoader, createParser, parseAsBoolean, parseAsString, type SearchParams } from 'nuqs/server';

export const PAGE_SIZE = 50;

const parseAsPage = createParser({
  parse: (text) => (/^[1-9]\d{0,6}$/.test(text) ? Number(text) : null),
  serialize: String,
});

// PostgreSQL refuses the NUL character in any text.
const parseAsText = createParser({ parse: (text) => text.replaceAll('\0', '').trim(), serialize: String });

export const tableParams = {
  page: parseAsPage.withDefault(1),
  q: parseAsText.withDefault(''),
  sort: parseAsString,
  desc: parseAsBoolean.withDefault(false),
  row: parseAsString,
};

export interface TableParams {
  page: number;
  offset: number;
  limit: number;
  q: string;
  sort: string | null;
  desc: boolean;
  /** The row whose drawer is open. */
  row: string | null;
}

const load = createLoader(tableParams);

/** What a `DataTable` keeps in the URL, for the page that feeds it. */
export async function readTableParams(
  searchParams: Promise<SearchParams> | SearchParams,
  pageSize = PAGE_SIZE,
): Promise<TableParams> {
  const params = load(await searchParams);
  return { ...params, offset: (params.page - 1) * pageSize, limit: pageSize };
}
