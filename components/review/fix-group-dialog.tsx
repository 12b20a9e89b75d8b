'use client';

import { type ReactNode, useState } from 'react';
import { retryAction } from '@/app/(console)/review/actions';
import { FormDialog, SaveForm } from '@/components/tables/form-dialog';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { formatCount } from '@/components/ui/format';
import { Checkbox, Input } from '@/components/ui/input';
import type { ReviewGroup } from '@/lib/review/list-groups';
import type { Selection } from '@/lib/review/selection';

interface GroupProps {
  group: ReviewGroup;
  selection: Selection;
}

export function FixGroupDialog({ trigger, ...props }: GroupProps & { trigger: ReactNode }): ReactNode {
  return (
    <FormDialog
      title={`Fix ${formatCount(props.group.rows, 'row')}`}
      description={props.group.message}
      trigger={trigger}
      form={(close) => <FixForm {...props} onDone={close} />}
    />
  );
}

function FixForm({ group, selection, onDone }: GroupProps & { onDone: () => void }): ReactNode {
  const [value, setValue] = useState(group.suggestions[0] ?? group.value ?? '');
  const [propose, setPropose] = useState(false);
  return (
    <SaveForm
      save={() => retryAction({ selection, fix: { value, propose } })}
      saveLabel={`Retry ${formatCount(group.rows, 'row')}`}
      success="Retry started."
      onSaved={onDone}
    >
      <Field
        label={group.value ? 'Replace it with' : 'Fill it in with'}
        hint="The file’s own value is kept in each row’s history."
      >
        <Input value={value} onChange={(event) => setValue(event.target.value)} />
      </Field>
      {group.suggestions.some((suggestion) => suggestion !== value) && (
        <div className="flex flex-wrap items-center gap-1.5">
          <span className="text-muted text-xs">Did you mean</span>
          {group.suggestions.map((suggestion) => (
            <Button key={suggestion} size="sm" onClick={() => setValue(suggestion)}>
              {suggestion}
            </Button>
          ))}
        </div>
      )}
      <Checkbox
        label="Do the same in later runs, once an admin agrees"
        checked={propose}
        onChange={(event) => setPropose(event.target.checked)}
      />
    </SaveForm>
  );
}
