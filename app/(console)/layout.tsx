import { cookies } from 'next/headers';
import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import { Sidebar } from '@/components/shell/sidebar';
import { readTheme } from '@/components/shell/theme';
import { ThemeSwitch } from '@/components/shell/theme-switch';
import { UserMenu } from '@/components/shell/user-menu';
import { buttonClass } from '@/components/ui/button';

export default async function ConsoleLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { name, email, role } = await requireActor('read');
  return (
    <div className="flex h-dvh flex-col md:flex-row">
      <a href="#content" className={buttonClass({ className: 'fixed -top-12 left-2 z-60 focus:top-2' })}>
        Skip to content
      </a>
      <Sidebar userRole={role}>
        <ThemeSwitch initial={readTheme(await cookies())} />
        <UserMenu user={{ name, email, role }} />
      </Sidebar>
      <main
        id="content"
        tabIndex={-1}
        className="relative min-w-0 flex-1 overflow-y-auto border-t bg-surface shadow-control outline-none md:my-2 md:mr-2 md:rounded-xl md:border"
      >
        {children}
      </main>
    </div>
  );
}
