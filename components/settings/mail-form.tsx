'use client';

import { type ChangeEvent, type ReactNode, useState } from 'react';
import { saveMailAction, sendTestEmailAction } from '@/app/(console)/alerts/actions';
import { useProblems } from '@/components/tables/use-problems';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Input, Select } from '@/components/ui/input';
import { ErrorNotice } from '@/components/ui/notice';
import { useAction } from '@/components/ui/use-action';
import type { ShownMailSettings } from '@/lib/alerts/mail-settings';
import { type MailSettings, mailSchema } from '@/lib/alerts/schema';
import { SectionForm } from './section-form';

const BLANK: MailSettings = { host: '', port: 587, security: 'starttls', user: '', password: '', from: '' };

export function MailForm({ saved }: { saved?: ShownMailSettings }): ReactNode {
  const [typed, setTyped] = useState({ ...BLANK, ...saved });
  const value = { ...typed, port: Number(typed.port) };
  const { check, problemAt } = useProblems(mailSchema, value);
  const test = useAction(sendTestEmailAction, { inlineError: true, success: 'A test message was sent to you.' });
  const bind = (key: keyof MailSettings) => ({
    value: typed[key],
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
      setTyped({ ...typed, [key]: target.value }),
  });
  return (
    <SectionForm
      what="email"
      value={value}
      check={check}
      save={saveMailAction}
      offWarning={saved && 'Alerts will reach only the console and webhooks.'}
      otherButton={
        <Button pending={test.pending} onClick={() => check() && test.run(value)}>
          Send me a test
        </Button>
      }
    >
      <div className="grid gap-4 sm:grid-cols-3">
        <Field label="SMTP server" error={problemAt('host')}>
          <Input placeholder="smtp.example.com" {...bind('host')} />
        </Field>
        <Field label="Port" error={problemAt('port')}>
          <Input inputMode="numeric" {...bind('port')} />
        </Field>
        <Field label="Encryption">
          <Select {...bind('security')}>
            <option value="starttls">STARTTLS</option>
            <option value="tls">TLS</option>
            <option value="none">None</option>
          </Select>
        </Field>
        <Field label="Sender’s address" error={problemAt('from')}>
          <Input type="email" placeholder="rowgate@example.com" {...bind('from')} />
        </Field>
        <Field label="User name" hint="Blank if the server needs none." error={problemAt('user')}>
          <Input autoComplete="off" {...bind('user')} />
        </Field>
        <Field label="Password" hint={saved?.user && 'Blank keeps the saved one.'} error={problemAt('password')}>
          <Input type="password" autoComplete="new-password" {...bind('password')} />
        </Field>
      </div>
      <ErrorNotice error={test.error} />
    </SectionForm>
  );
}
