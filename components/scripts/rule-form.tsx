'use client';

import { zodResolver } from '@hookform/resolvers/zod';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { deleteRuleAction, saveRuleAction } from '@/app/(console)/scripts/actions';
import { Field } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Checkbox, Input, Select } from '@/components/ui/input';
import { ErrorNotice } from '@/components/ui/notice';
import { Switch } from '@/components/ui/switch';
import { useAction } from '@/components/ui/use-action';
import { type RuleInput, ruleSchema } from '@/lib/scripts/library/schema';
import { EntryFooter } from './entry-footer';
import { ScriptEditor } from './script-editor';
import { SCRIPT_KINDS } from './script-kinds';

interface RuleFormProps {
  rule: RuleInput;
  tables: string[];
  listHref: string;
  readOnly: boolean;
}

export function RuleForm({ rule, tables, listHref, readOnly }: RuleFormProps): ReactNode {
  const router = useRouter();
  const { register, handleSubmit, formState, watch, setValue } = useForm({
    resolver: zodResolver(ruleSchema),
    defaultValues: rule,
  });
  const { run, pending, error } = useAction(saveRuleAction, {
    onSuccess: () => router.push(listHref),
    success: 'Business rule saved',
    inlineError: true,
  });
  const { errors } = formState;
  const { id, name } = rule;
  const blocking = errors.script ?? errors.onUpdate;
  return (
    <Form onSubmit={handleSubmit(run)}>
      <fieldset disabled={readOnly} className="grid gap-4 sm:grid-cols-4">
        <Field label="Name" error={errors.name} className="sm:col-span-2">
          <Input autoComplete="off" {...register('name')} />
        </Field>
        <Field label="Table" error={errors.table} className="sm:col-span-2">
          <Select {...register('table')}>
            {tables.map((table) => (
              <option key={table}>{table}</option>
            ))}
          </Select>
        </Field>
        <Field label="When">
          <Select {...register('when')}>
            <option value="before">Before the save</option>
            <option value="after">After the save</option>
          </Select>
        </Field>
        <fieldset>
          <legend className="mb-1.5 font-medium text-xs">Runs on</legend>
          <div className="flex h-8 items-center gap-4">
            <Checkbox label="Insert" {...register('onInsert')} />
            <Checkbox label="Update" {...register('onUpdate')} />
          </div>
        </fieldset>
        <Field label="Order" hint="Lowest first." error={errors.order}>
          <Input type="number" {...register('order', { valueAsNumber: true })} />
        </Field>
        <Field
          label="Condition"
          hint="Optional. The rule runs only where this is true."
          error={errors.condition}
          className="sm:col-span-4"
        >
          <Input
            autoComplete="off"
            placeholder="current.department.changes()"
            className="font-mono text-xs"
            {...register('condition')}
          />
        </Field>
      </fieldset>
      <div className="flex flex-col gap-1.5">
        <span className="font-medium text-xs">Script</span>
        <ScriptEditor
          label="Script"
          subject={{ kind: 'rule', table: watch('table') }}
          lines={10}
          readOnly={readOnly}
          value={watch('script')}
          onChange={(script) => setValue('script', script)}
          onSubmit={handleSubmit(run)}
        />
        <p className="text-muted text-xs">{SCRIPT_KINDS.rule.runs}</p>
      </div>
      <Switch
        label="Active"
        description="It runs for each map that has business rules on."
        disabled={readOnly}
        {...register('active')}
      />
      <ErrorNotice error={blocking ? `Not saved. ${blocking.message}` : error} />
      {!readOnly && (
        <EntryFooter
          noun="rule"
          listHref={listHref}
          pending={pending}
          removal={
            id
              ? { name, consequence: 'Later runs will save records without it.', run: () => deleteRuleAction(id) }
              : null
          }
        />
      )}
    </Form>
  );
}
