'use client';

import { type ReactNode, useState } from 'react';
import { saveOwnersAction, sendTestAlertAction } from '@/app/(console)/alerts/actions';
import { FormDialog, SaveForm } from '@/components/tables/form-dialog';
import { useProblems } from '@/components/tables/use-problems';
import { Button } from '@/components/ui/button';
import { DescriptionList } from '@/components/ui/description-list';
import { Field } from '@/components/ui/field';
import { Checkbox, Input, Textarea } from '@/components/ui/input';
import { Panel } from '@/components/ui/panel';
import { useAction } from '@/components/ui/use-action';
import type { Owners } from '@/lib/alerts/owners';
import { ownersSchema } from '@/lib/alerts/schema';

interface Props {
  dataSourceId: number;
  owners: Owners;
}

export function OwnersPanel({ canManage, ...props }: Props & { canManage: boolean }): ReactNode {
  const { emails, webhookHost } = props.owners;
  const test = useAction(sendTestAlertAction, { success: 'The test was sent.' });
  const items = [
    ...(emails.length ? [{ label: 'Email', value: emails.join(', ') }] : []),
    ...(webhookHost ? [{ label: 'Webhook', value: webhookHost }] : []),
  ];
  return (
    <Panel
      title="Owners"
      actions={
        canManage && (
          <FormDialog
            title="Owners"
            description="They hear of a missing or late file, a failure, a held run, rows to review and a relay that is down."
            trigger={<Button size="sm">Edit owners</Button>}
            form={(close) => <OwnersForm {...props} onSaved={close} />}
          />
        )
      }
    >
      {items.length ? (
        <DescriptionList items={items} />
      ) : (
        <p className="text-muted">None. If this feed has a schedule, its alerts are emailed to every admin.</p>
      )}
      {canManage && (
        <Button size="sm" className="mt-3" pending={test.pending} onClick={() => test.run(props.dataSourceId)}>
          Send a test
        </Button>
      )}
    </Panel>
  );
}

// Made here, so that the server never has to send a secret to a page.
const newSecret = (): string => `whsec_${btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(32))))}`;

function OwnersForm({ dataSourceId, owners, onSaved }: Props & { onSaved: () => void }): ReactNode {
  const [emails, setEmails] = useState(owners.emails.join('\n'));
  const [keepsWebhook, setKeepsWebhook] = useState(owners.webhookHost !== null);
  const [url, setUrl] = useState('');
  const [secret, setSecret] = useState(newSecret);
  const entered = url.trim() ? { url, secret } : null;
  const input = {
    dataSourceId,
    emails: emails.split(/[\s,;]+/).filter(Boolean),
    webhook: keepsWebhook ? undefined : entered,
  };
  const { check, problemAt } = useProblems(ownersSchema, input);
  return (
    <SaveForm check={check} save={() => saveOwnersAction(input)} success="The owners were saved." onSaved={onSaved}>
      <Field label="Email addresses" hint="One on each line." error={problemAt('emails')}>
        <Textarea rows={3} value={emails} onChange={(event) => setEmails(event.target.value)} />
      </Field>
      {owners.webhookHost && (
        <Checkbox
          label={`Keep the webhook to ${owners.webhookHost}`}
          checked={keepsWebhook}
          onChange={(event) => setKeepsWebhook(event.target.checked)}
        />
      )}
      {!keepsWebhook && (
        <Field
          label="Webhook address"
          hint="Optional. Each alert is posted there as JSON."
          error={problemAt('webhook.url')}
        >
          <Input type="url" placeholder="https://" value={url} onChange={(event) => setUrl(event.target.value)} />
        </Field>
      )}
      {input.webhook && (
        <Field
          label="Signing secret"
          hint="Copy it to the receiver now. It is not shown again."
          error={problemAt('webhook.secret')}
        >
          <Input
            className="font-mono text-xs"
            autoComplete="off"
            value={secret}
            onChange={(event) => setSecret(event.target.value)}
          />
        </Field>
      )}
    </SaveForm>
  );
}
