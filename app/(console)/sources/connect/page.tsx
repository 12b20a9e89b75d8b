import type { SearchParams } from 'nuqs/server';
import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import { ConnectionPage } from '@/components/connections/connection-page';

export const metadata = { title: 'Connect a source' };

export default async function ConnectPage({
  searchParams,
}: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactNode> {
  await requireActor('manage');
  return <ConnectionPage wanted={(await searchParams).kind} />;
}
