'use client';

import { FlaskConical } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { loadDemoAction } from '@/app/(console)/demo/actions';
import { Button, type ButtonLook } from '@/components/ui/button';
import { useAction } from '@/components/ui/use-action';

/** Loads whatever of the demo is missing, then opens its page. */
export function LoadDemoButton(look: ButtonLook): ReactNode {
  const router = useRouter();
  const { run, pending } = useAction(loadDemoAction, { onSuccess: () => router.push('/demo') });
  return (
    <Button {...look} pending={pending} onClick={() => run()}>
      <FlaskConical /> Load the demo
    </Button>
  );
}
