'use client';

import type { ReactNode } from 'react';
import { unregisterTableAction } from '@/app/(console)/tables/actions';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';

export function UnregisterButton({ table }: { table: string }): ReactNode {
  return (
    <ConfirmDialog
      danger
      title={`Unregister ${table}?`}
      description="Its label, choice lists, field settings, data policies and business rules are deleted. The table and its records stay in the database."
      trigger={<Button variant="ghost">Unregister</Button>}
      confirmLabel="Unregister"
      onConfirm={() => unregisterTableAction({ table })}
    />
  );
}
