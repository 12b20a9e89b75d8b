import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import { AddRelay } from '@/components/relays/relay-dialogs';
import { RelaysTable } from '@/components/relays/relays-table';
import { AutoRefresh } from '@/components/ui/auto-refresh';
import { Page, PageHeader } from '@/components/ui/page';
import { can } from '@/lib/auth/actor';
import { listRelays } from '@/lib/relays/relays';

export const metadata = { title: 'Relays' };

export default async function RelaysPage(): Promise<ReactNode> {
  const canManage = can(await requireActor('read'), 'manage');
  const relays = await listRelays();
  return (
    <Page>
      <PageHeader
        title="Relays"
        description="A relay runs inside a private network and loads from the servers there. It only calls out, so no port is opened."
        actions={canManage && <AddRelay />}
      />
      <AutoRefresh active={relays.length > 0} everyMs={3000} />
      <RelaysTable relays={relays} canManage={canManage} />
    </Page>
  );
}
