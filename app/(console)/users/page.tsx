import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import { Page, PageHeader } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';
import { AddUser } from '@/components/users/add-user';
import { UsersTable } from '@/components/users/users-table';
import { listUsers } from '@/lib/auth/users';

export const metadata = { title: 'Users' };

export default async function UsersPage(): Promise<ReactNode> {
  const actor = await requireActor('manage');
  return (
    <Page>
      <PageHeader
        title="Users"
        description="Who can sign in, and what each may do. There is no open sign-up."
        actions={<AddUser />}
      />
      <Panel flush>
        <UsersTable users={await listUsers()} selfId={actor.id} />
      </Panel>
    </Page>
  );
}
