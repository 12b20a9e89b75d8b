'use client';

import { ChevronsUpDown, LogOut, UserRound } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { signOutAction } from '@/app/(entry)/actions';
import { Avatar } from '@/components/ui/avatar';
import { Menu, MenuItem, MenuSeparator } from '@/components/ui/menu';
import { useAction } from '@/components/ui/use-action';
import type { Role } from '@/lib/auth/actor';

export function UserMenu({ user }: { user: { name: string; email: string; role: Role } }): ReactNode {
  const signOut = useAction(signOutAction, { onSuccess: () => window.location.assign('/sign-in') });
  return (
    <Menu
      align="start"
      trigger={
        <button type="button" className="flex items-center gap-2 rounded-md p-1.5 text-left hover:bg-hover">
          <Avatar name={user.name} />
          <span className="min-w-0 flex-1">
            <span className="block truncate font-medium leading-4">{user.name}</span>{' '}
            <span className="block text-muted text-xs capitalize">{user.role}</span>
          </span>
          <ChevronsUpDown className="size-3.5 text-muted" />
        </button>
      }
    >
      <p className="truncate px-2 py-1.5 text-muted text-xs">{user.email}</p>
      <MenuSeparator />
      <MenuItem asChild>
        <Link href="/account">
          <UserRound />
          Account
        </Link>
      </MenuItem>
      <MenuItem onSelect={() => signOut.run()}>
        <LogOut />
        Sign out
      </MenuItem>
    </Menu>
  );
}
