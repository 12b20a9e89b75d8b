'use client';

import { useRouter } from 'next/navigation';
import { useEffect, useTransition } from 'react';

/** Renders the page again from the server while `active`. It waits for each answer, and rests in a hidden tab. */
export function AutoRefresh({ active = true, everyMs = 1000 }: { active?: boolean; everyMs?: number }): null {
  const router = useRouter();
  const [refreshing, startTransition] = useTransition();
  useEffect(() => {
    if (!active || refreshing) return;
    const timer = setInterval(() => {
      if (!document.hidden) startTransition(() => router.refresh());
    }, everyMs);
    return () => clearInterval(timer);
  }, [active, everyMs, refreshing, router]);
  return null;
}
