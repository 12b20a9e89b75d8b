'use client';

import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { createRelayAction, deleteRelayAction, replaceRelayTokenAction } from '@/app/(console)/relays/actions';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { Dialog, DialogFooter } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Input, Textarea } from '@/components/ui/input';
import { useAction } from '@/components/ui/use-action';

function TokenDialog({ token, onClose }: { token: string; onClose(): void }): ReactNode {
  return (
    <Dialog
      open
      wide
      onOpenChange={onClose}
      title="Start the relay"
      description="Run this on a machine that has Rowgate installed and reaches your servers. It needs no database."
    >
      <Field label="Command" hint="Copy it now. The token is not shown again.">
        <Textarea
          readOnly
          rows={2}
          className="font-mono text-xs"
          value={`export ROWGATE_RELAY_TOKEN=${token}\nrowgate relay --url ${location.origin}`}
          onFocus={(event) => event.target.select()}
        />
      </Field>
      <DialogFooter cancelLabel="Done" />
    </Dialog>
  );
}

export function AddRelay(): ReactNode {
  const [open, setOpen] = useState(false);
  const [token, setToken] = useState('');
  const { run, pending, error } = useAction(createRelayAction, {
    inlineError: true,
    onSuccess(relay) {
      setOpen(false);
      setToken(relay.token);
    },
  });
  const trigger = (
    <Button variant="primary">
      <Plus /> Add relay
    </Button>
  );
  return (
    <>
      <Dialog title="Add a relay" trigger={trigger} open={open} onOpenChange={setOpen}>
        <Form
          onSubmit={(event) => {
            event.preventDefault();
            run(String(new FormData(event.currentTarget).get('name')));
          }}
        >
          <Field label="Name" hint="Such as the network that it runs in." error={error}>
            <Input name="name" autoComplete="off" />
          </Field>
          <DialogFooter>
            <Button type="submit" variant="primary" pending={pending}>
              Make its token
            </Button>
          </DialogFooter>
        </Form>
      </Dialog>
      {token && <TokenDialog token={token} onClose={() => setToken('')} />}
    </>
  );
}

export function RelayActions({ id, name }: { id: number; name: string }): ReactNode {
  const [token, setToken] = useState('');
  const button = (text: string) => (
    <Button size="sm" variant="ghost" aria-label={`${text}: ${name}`}>
      {text}
    </Button>
  );
  return (
    <>
      <ConfirmDialog
        title={`Replace the token of ${name}?`}
        description="The old token stops working at once, and loads fail until the relay is started with the new one."
        trigger={button('Replace token')}
        confirmLabel="Replace token"
        onConfirm={() => replaceRelayTokenAction(id)}
        onSuccess={(relay) => setToken(relay.token)}
      />
      <ConfirmDialog
        danger
        title={`Delete ${name}?`}
        description="Its token stops working at once."
        trigger={button('Delete')}
        confirmLabel="Delete relay"
        onConfirm={() => deleteRelayAction(id)}
      />
      {token && <TokenDialog token={token} onClose={() => setToken('')} />}
    </>
  );
}
