import type { ReactNode } from 'react';
import type { ActionResult } from '@/app/_lib/action-result';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { Form } from '@/components/ui/form';
import { ErrorNotice } from '@/components/ui/notice';
import { useAction } from '@/components/ui/use-action';

interface Props<Value> {
  /** What is being set up, such as "email". */
  what: string;
  value: Value;
  check: () => boolean;
  /** Given null, it turns the thing off. */
  save: (value: Value | null) => Promise<ActionResult<unknown>>;
  /** What turning it off means. Left out, it is off already. */
  offWarning?: string;
  otherButton?: ReactNode;
  children: ReactNode;
}

export function SectionForm<Value>({
  what,
  value,
  check,
  save,
  offWarning,
  otherButton,
  children,
}: Props<Value>): ReactNode {
  const { run, pending, error } = useAction(save, { inlineError: true, success: `The ${what} settings were saved.` });
  return (
    <Form
      onSubmit={(event) => {
        event.preventDefault();
        if (check()) run(value);
      }}
    >
      {children}
      <ErrorNotice error={error} />
      <div className="flex flex-wrap gap-2">
        <Button type="submit" variant="primary" pending={pending}>
          Save {what}
        </Button>
        {otherButton}
        {offWarning && (
          <ConfirmDialog
            danger
            title={`Turn off ${what}?`}
            description={offWarning}
            trigger={
              <Button variant="ghost" className="ml-auto">
                Turn off {what}
              </Button>
            }
            confirmLabel="Turn off"
            onConfirm={() => save(null)}
          />
        )}
      </div>
    </Form>
  );
}
