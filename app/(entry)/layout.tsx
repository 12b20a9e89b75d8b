import type { ReactNode } from 'react';
import { Logo } from '@/components/shell/logo';

export default function EntryLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <main className="flex min-h-dvh flex-col items-center gap-6 px-4 pt-[16vh] pb-8">
      <Logo />
      <div className="flex w-full max-w-sm flex-col gap-5 rounded-xl border bg-surface p-7 shadow-control">
        {children}
      </div>
      <p className="text-muted text-xs">Load outside data safely, with every row's history.</p>
    </main>
  );
}
