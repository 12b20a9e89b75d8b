import type { ReactNode } from 'react';
import type { Column } from '@/components/data-table/column';
import { SimpleTable } from '@/components/data-table/simple-table';
import { Avatar } from '@/components/ui/avatar';
import { Badge } from '@/components/ui/badge';
import { Time } from '@/components/ui/time';
import type { User } from '@/lib/auth/users';
import { ROLE_WORDING } from './roles';
import { UserActions } from './user-actions';

export function UsersTable({ users, selfId }: { users: User[]; selfId: string }): ReactNode {
  const columns: Column<User>[] = [
    {
      id: 'name',
      header: 'Name',
      cell: (user) => (
        <span className="flex items-center gap-2 font-medium">
          <Avatar name={user.name} />
          <span className="truncate">{user.name}</span>
          {user.id === selfId && <Badge>You</Badge>}
        </span>
      ),
    },
    { id: 'email', header: 'Email', cell: (user) => user.email, className: 'text-muted' },
    { id: 'role', header: 'Role', cell: (user) => ROLE_WORDING[user.role].label },
    {
      id: 'status',
      header: 'Status',
      cell: (user) => (user.disabled ? <Badge>Disabled</Badge> : <Badge tone="success">Active</Badge>),
    },
    {
      id: 'seen',
      header: 'Last sign-in',
      cell: (user) => (user.lastSignInAt ? <Time value={user.lastSignInAt} /> : 'Never'),
      className: 'text-muted',
    },
    {
      id: 'actions',
      header: <span className="sr-only">Actions</span>,
      cell: (user) => <UserActions user={user} isSelf={user.id === selfId} />,
      className: 'w-14',
    },
  ];
  return <SimpleTable label="Users" columns={columns} rows={users} rowId={(user) => user.id} />;
}
