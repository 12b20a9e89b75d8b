'use client';

import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import type { ActionResult } from '@/app/_lib/action-result';
import { Button, LinkButton } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';

interface EntryFooterProps {
  noun: string;
  listHref: string;
  pending: boolean;
  /** For an entry that is already saved. */
  removal: { name: string; consequence: string; run: () => Promise<ActionResult<void>> } | null;
}

/** Save, cancel and delete, for the form of a script include or a business rule. */
export function EntryFooter({ noun, listHref, pending, removal }: EntryFooterProps): ReactNode {
  const router = useRouter();
  return (
    <div className="flex gap-2">
      <Button type="submit" variant="primary" pending={pending}>
        Save {noun}
      </Button>
      <LinkButton href={listHref}>Cancel</LinkButton>
      {removal && (
        <ConfirmDialog
          title={`Delete ${removal.name}?`}
          description={removal.consequence}
          trigger={
            <Button variant="ghost" className="ml-auto">
              Delete
            </Button>
          }
          confirmLabel={`Delete ${noun}`}
          danger
          onConfirm={removal.run}
          onSuccess={() => router.push(listHref)}
          success={`${removal.name} deleted`}
        />
      )}
    </div>
  );
}
