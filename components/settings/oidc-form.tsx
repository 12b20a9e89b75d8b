'use client';

import { type ChangeEvent, type ReactNode, useState } from 'react';
import { saveOidcAction } from '@/app/(console)/settings/actions';
import { useProblems } from '@/components/tables/use-problems';
import { Code } from '@/components/ui/code';
import { Field } from '@/components/ui/field';
import { Input, Textarea } from '@/components/ui/input';
import { ROLES } from '@/lib/auth/actor';
import type { ShownOidcSettings } from '@/lib/auth/oidc/oidc-settings';
import { type OidcSettings, oidcSchema } from '@/lib/auth/oidc/schema';
import { SectionForm } from './section-form';

const BLANK = { label: '', issuer: '', clientId: '', clientSecret: '', scopes: '', roleClaim: 'groups' };

export function OidcForm({ saved, callbackUrl }: { saved?: ShownOidcSettings; callbackUrl: string }): ReactNode {
  const lists = Object.fromEntries(ROLES.map((role) => [role, saved?.roles[role].join('\n') ?? '']));
  const [typed, setTyped] = useState<Record<string, string>>({ ...BLANK, ...saved, roles: '', ...lists });
  const valuesOf = (text: string) => text.split('\n').flatMap((line) => line.trim() || []);
  const value = {
    ...typed,
    roles: Object.fromEntries(ROLES.map((role) => [role, valuesOf(typed[role])])),
  } as OidcSettings;
  const { check, problemAt } = useProblems(oidcSchema, value);
  const bind = (key: string) => ({
    value: typed[key],
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      setTyped({ ...typed, [key]: target.value }),
  });
  return (
    <SectionForm
      what="single sign-on"
      value={value}
      check={check}
      save={saveOidcAction}
      offWarning={saved && 'People without a password will not be able to sign in.'}
    >
      <p className="wrap-anywhere text-muted">
        Register Rowgate with your provider, with the redirect address <Code>{callbackUrl}</Code>
      </p>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label="Provider’s name" hint="Shown on the sign-in page." error={problemAt('label')}>
          <Input {...bind('label')} />
        </Field>
        <Field label="Issuer" error={problemAt('issuer')}>
          <Input type="url" placeholder="https://id.example.com" {...bind('issuer')} />
        </Field>
        <Field label="Client ID" error={problemAt('clientId')}>
          <Input autoComplete="off" {...bind('clientId')} />
        </Field>
        <Field label="Client secret" hint={saved && 'Blank keeps the saved one.'}>
          <Input type="password" autoComplete="new-password" {...bind('clientSecret')} />
        </Field>
        <Field
          label="Role claim"
          hint="In the ID token, such as groups or realm_access.roles."
          error={problemAt('roleClaim')}
        >
          <Input {...bind('roleClaim')} />
        </Field>
        <Field label="More scopes" hint="Beyond openid, email and profile.">
          <Input {...bind('scopes')} />
        </Field>
      </div>
      <div className="grid gap-4 sm:grid-cols-3">
        {ROLES.map((role) => (
          <Field
            key={role}
            label={`Values for ${role}`}
            hint="One on each line."
            error={role === 'admin' ? problemAt('roles') : null}
          >
            <Textarea rows={2} {...bind(role)} />
          </Field>
        ))}
      </div>
    </SectionForm>
  );
}
