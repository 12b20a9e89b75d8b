'use client';

import { type ReactNode, useState } from 'react';
import { dismissAction, reopenAction, retryAction } from '@/app/(console)/review/actions';
import { FormDialog, SaveForm } from '@/components/tables/form-dialog';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';
import { useAction } from '@/components/ui/use-action';
import type { Selection } from '@/lib/review/selection';

interface ActionProps {
  selection: Selection;
  label?: string;
}

export function RetryButton({ selection, label = 'Retry' }: ActionProps): ReactNode {
  return (
    <ConfirmDialog
      title="Retry these rows as they stand?"
      description="They go through the map’s newest version, with any fixes made earlier. This helps once a missing record has been added or the map mended."
      trigger={<Button>{label}</Button>}
      confirmLabel="Retry"
      onConfirm={() => retryAction({ selection })}
    />
  );
}

export function DismissButton({ selection, label = 'Dismiss', what }: ActionProps & { what: string }): ReactNode {
  return (
    <FormDialog
      title={`Dismiss ${what}?`}
      description="Nothing is loaded or changed. If later files bring the same row with the same fault, it stays dismissed. You can reopen it."
      trigger={<Button>{label}</Button>}
      form={(close) => <DismissForm selection={selection} onDone={close} />}
    />
  );
}

function DismissForm({ selection, onDone }: ActionProps & { onDone: () => void }): ReactNode {
  const [note, setNote] = useState('');
  return (
    <SaveForm save={() => dismissAction({ selection, note })} saveLabel="Dismiss" success="Dismissed." onSaved={onDone}>
      <Field label="Note">
        <Textarea value={note} onChange={(event) => setNote(event.target.value)} />
      </Field>
    </SaveForm>
  );
}

export function ReopenButton({ selection }: ActionProps): ReactNode {
  const { run, pending } = useAction(reopenAction, { success: 'Reopened.' });
  return (
    <Button pending={pending} onClick={() => run(selection)}>
      Reopen
    </Button>
  );
}
