'use client';

import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { useReload } from './use-reload';

export function LoadWholeFile({ importSetId }: { importSetId: number }): ReactNode {
  const { run, pending } = useReload();
  return (
    <Button pending={pending} onClick={() => run({ importSetId })}>
      Load the whole file
    </Button>
  );
}
