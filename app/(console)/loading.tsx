import type { ReactNode } from 'react';
import { Page } from '@/components/ui/page';

export default function Loading(): ReactNode {
  return (
    <Page>
      <div role="status" aria-label="Loading the page" className="motion-safe:animate-pulse">
        <div className="mt-1 h-6 w-44 rounded bg-hover" />
        <div className="mt-2 h-3.5 w-80 max-w-full rounded bg-hover/60" />
        <div className="mt-6 h-64 rounded-lg border bg-subtle" />
      </div>
    </Page>
  );
}
