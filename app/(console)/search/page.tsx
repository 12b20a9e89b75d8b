import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import { SearchInUrl } from '@/components/search/search-in-url';
import { Page, PageHeader } from '@/components/ui/page';

export const metadata = { title: 'Search' };

export default async function SearchPage(): Promise<ReactNode> {
  await requireActor('read');
  return (
    <Page narrow>
      <PageHeader title="Search" description="Find a value in the records and in the files that brought it." />
      <SearchInUrl />
    </Page>
  );
}
