'use client';

import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { DeadEnd } from '@/components/shell/dead-end';
import { Button } from '@/components/ui/button';

export default function ErrorPage({ error, retry }: { error: { digest?: string }; retry: () => void }): ReactNode {
  return (
    <DeadEnd
      icon={<CircleAlert />}
      title="This page could not be shown"
      action={
        <Button variant="primary" onClick={retry}>
          Try again
        </Button>
      }
    >
      {error.digest
        ? `The server's log has the details under ${error.digest}.`
        : 'Check that Rowgate is running, then try again.'}
    </DeadEnd>
  );
}
