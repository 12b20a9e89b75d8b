'use client';

import { useRouter } from 'next/navigation';
import { type FormEvent, type ReactNode, useState } from 'react';
import { checkConnectionAction, saveConnectionAction } from '@/app/(console)/sources/connection-actions';
import { Button, LinkButton } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Input, Select } from '@/components/ui/input';
import { ErrorNotice, Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { useAction } from '@/components/ui/use-action';
import type { Connection } from '@/lib/connectors/connections';
import { recipientOf } from '@/lib/connectors/describe-settings';
import type { ConnectionInput, Kind, SecretName } from '@/lib/connectors/settings';
import type { CheckResult } from '@/lib/connectors/types';
import type { Relay } from '@/lib/relays/relays';
import type { FieldSpec, Values } from './field-spec';
import { blankValues, isShown, readForm, withChange } from './form-values';
import { SECTIONS } from './sections';
import { SettingField } from './setting-field';

interface Props {
  kind: Kind;
  relays: Relay[];
  /** Left out, a new data source is made. */
  dataSourceId?: number;
  saved?: Connection;
}

const GRID = 'grid gap-4 sm:grid-cols-2';

export function ConnectionForm({ kind, relays, dataSourceId, saved }: Props): ReactNode {
  const router = useRouter();
  const [values, setValues] = useState<Values>(saved?.settings.kind === kind ? saved.settings : blankValues(kind));
  const [name, setName] = useState('');
  const [relayId, setRelayId] = useState(kind === 'script' ? null : (saved?.relayId ?? null));
  const [showsErrors, setShowsErrors] = useState(false);
  const [latest, setLatest] = useState<'check' | 'save'>();
  const [result, setResult] = useState<CheckResult>();
  const check = useAction(checkConnectionAction, { inlineError: true, onSuccess: setResult });
  const save = useAction(saveConnectionAction, { inlineError: true, onSuccess: (id) => router.push(`/sources/${id}`) });

  const { settings, errors } = readForm(values);
  const lacksName = dataSourceId === undefined && !name.trim();
  const hasMoved = saved && settings && recipientOf(saved) !== recipientOf({ settings, relayId });

  function begin(step: 'check' | 'save', form: Values): ConnectionInput | undefined {
    const { settings, secrets } = readForm(form);
    setShowsErrors(true);
    setLatest(step);
    setResult(undefined);
    return settings && { settings, secrets, relayId };
  }
  function test(form: Values): void {
    const input = begin('check', form);
    if (input) check.run({ ...input, dataSourceId });
  }
  function trust(hostKey: string): void {
    setValues({ ...values, hostKey });
    test({ ...values, hostKey });
  }
  function submit(event: FormEvent): void {
    event.preventDefault();
    const input = begin('save', values);
    // The host key has to be seen before it can be pinned.
    if (values.hostKey === '') test(values);
    else if (input && !lacksName) save.run({ ...input, source: dataSourceId ?? name });
  }
  function withSavedHint(spec: FieldSpec): FieldSpec {
    if (!saved?.savedSecrets.includes(spec.name as SecretName)) return spec;
    return hasMoved
      ? { ...spec, hint: 'Enter it again. The saved one is only for the earlier server, relay and encryption.' }
      : { ...spec, placeholder: 'Saved', hint: 'Leave it empty to keep the saved one.' };
  }
  function change(field: string, value: Values[string]): void {
    setValues((before) => withChange(before, field, value));
    setResult(undefined);
  }

  const offersRelays = kind !== 'script' && relays.length > 0;
  const hostKey = result?.untrustedHostKey;
  return (
    <Form onSubmit={submit}>
      {(dataSourceId === undefined || offersRelays) && (
        <div className={GRID}>
          {dataSourceId === undefined && (
            <Field label="Name" error={latest === 'save' && lacksName ? 'Enter a name.' : null}>
              <Input value={name} placeholder="HR export" onChange={(event) => setName(event.target.value)} />
            </Field>
          )}
          {offersRelays && (
            <Field label="Connect">
              <Select value={relayId ?? ''} onChange={(event) => setRelayId(Number(event.target.value) || null)}>
                <option value="">Directly</option>
                {relays.map((relay) => (
                  <option key={relay.id} value={relay.id}>
                    Through the relay {relay.name}
                    {relay.isUp ? '' : ' (down)'}
                  </option>
                ))}
              </Select>
            </Field>
          )}
        </div>
      )}
      {SECTIONS[kind].map(({ title, fields }) => (
        <Panel key={title} title={title}>
          <div className={GRID}>
            {fields
              .filter((spec) => isShown(spec, values))
              .map((spec) => (
                <SettingField
                  key={spec.name}
                  spec={withSavedHint(spec)}
                  value={values[spec.name]}
                  error={showsErrors ? errors[spec.name] : undefined}
                  onChange={(value) => change(spec.name, value)}
                />
              ))}
          </div>
        </Panel>
      ))}
      <div className="sticky bottom-0 flex flex-col gap-3 bg-surface py-3">
        {showsErrors && (!settings || (latest === 'save' && lacksName)) && (
          <ErrorNotice error="Correct the fields that are marked above." />
        )}
        <ErrorNotice error={latest === 'save' ? save.error : check.error} />
        {result && (
          <Notice
            tone={hostKey ? 'warning' : 'success'}
            title={hostKey && 'Is this the right server?'}
            actions={hostKey && <Button onClick={() => trust(hostKey)}>Trust this key</Button>}
          >
            {result.message}
          </Notice>
        )}
        <div className="flex gap-2">
          <Button type="submit" variant="primary" pending={save.pending}>
            Save connection
          </Button>
          <Button pending={check.pending} onClick={() => test(values)}>
            Test connection
          </Button>
          <LinkButton variant="ghost" href={dataSourceId === undefined ? '/sources' : `/sources/${dataSourceId}`}>
            Cancel
          </LinkButton>
        </div>
      </div>
    </Form>
  );
}
