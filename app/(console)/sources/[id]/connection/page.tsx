import type { SearchParams } from 'nuqs/server';
import type { ReactNode } from 'react';
import { idParam, orNotFound } from '@/app/_lib/or-not-found';
import { requireActor } from '@/app/_lib/require-actor';
import { ConnectionPage } from '@/components/connections/connection-page';
import { getDataSource } from '@/lib/staging/data-sources';

export const metadata = { title: 'Connection' };

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<SearchParams>;
}

export default async function EditConnectionPage({ params, searchParams }: Props): Promise<ReactNode> {
  await requireActor('manage');
  const source = await orNotFound(getDataSource(idParam((await params).id)));
  return <ConnectionPage source={source} wanted={(await searchParams).kind} />;
}
