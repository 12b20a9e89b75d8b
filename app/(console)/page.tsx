import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import { Page, PageHeader } from '@/components/ui/page';

export const metadata = { title: 'Overview' };

export default async function OverviewPage(): Promise<ReactNode> {
  const { name } = await requireActor('read');
  return (
    <Page>
      <PageHeader title="Overview" description={`Signed in as ${name}.`} />
    </Page>
  );
}
