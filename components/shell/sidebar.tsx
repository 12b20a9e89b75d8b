'use client';

import clsx from 'clsx';
import { Menu as MenuIcon } from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { SearchDialog } from '@/components/search/search-dialog';
import { Button } from '@/components/ui/button';
import { can, type Role } from '@/lib/auth/actor';
import { Logo } from './logo';
import { NAV, type NavItem } from './nav-items';

function isCurrent({ href, also }: NavItem, pathname: string): boolean {
  return [href, also].includes(`/${pathname.split('/')[1]}`);
}

/** `children` go at its foot. On a narrow screen it folds into a bar. */
export function Sidebar({ userRole, children }: { userRole: Role; children: ReactNode }): ReactNode {
  const pathname = usePathname();
  const [unfolded, setUnfolded] = useState(false);
  return (
    <aside className="flex shrink-0 flex-col px-2.5 md:w-52">
      <div className="flex h-12 shrink-0 items-center justify-between pl-1.5 md:mt-2">
        <Link href="/" className="rounded">
          <Logo />
        </Link>
        <Button
          variant="ghost"
          size="icon"
          aria-label="Menu"
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
          className="md:hidden"
        >
          <MenuIcon />
        </Button>
      </div>
      <div className={clsx('min-h-0 flex-1 flex-col gap-1 pb-2.5 md:flex', unfolded ? 'flex' : 'hidden')}>
        <SearchDialog />
        <nav aria-label="Main" className="-mx-1 flex-1 space-y-4 overflow-y-auto p-1">
          {NAV.map(({ heading, items }) => (
            <div key={items[0].href} className="space-y-px">
              {heading && <p className="px-2 pb-1 font-medium text-muted text-xs">{heading}</p>}
              {items
                .filter(({ permission = 'read' }) => can({ role: userRole }, permission))
                .map((item) => (
                  <Link
                    key={item.href}
                    href={item.href}
                    onClick={() => setUnfolded(false)}
                    aria-current={isCurrent(item, pathname) ? 'page' : undefined}
                    className="group flex h-7.5 items-center gap-2.5 rounded-md px-2 font-medium text-ink/80 ring-line hover:bg-hover aria-[current]:bg-raised aria-[current]:text-ink aria-[current]:shadow-control aria-[current]:ring-1"
                  >
                    <item.icon className="text-muted group-aria-[current]:text-accent" />
                    {item.label}
                  </Link>
                ))}
            </div>
          ))}
        </nav>
        {children}
      </div>
    </aside>
  );
}
