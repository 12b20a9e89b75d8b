import { type ReactNode, useState } from 'react';
import { savePolicyAction } from '@/app/(console)/tables/actions';
import { Field } from '@/components/ui/field';
import { Checkbox, Input } from '@/components/ui/input';
import { ErrorNotice, Notice } from '@/components/ui/notice';
import { Switch } from '@/components/ui/switch';
import type { ListedPolicy } from '@/lib/targets/policies/list-policies';
import { type PolicyInput, policySchema } from '@/lib/targets/policies/schema';
import type { ConditionField } from '@/lib/targets/query/condition-fields';
import { formatQuery } from '@/lib/targets/query/format-query';
import type { TargetTable } from '@/lib/targets/types';
import { ConditionBuilder, missingValue } from '../condition-builder';
import { SaveForm } from '../form-dialog';
import { useProblems } from '../use-problems';

const BLANK: PolicyInput = {
  name: '',
  condition: '',
  mandatory: [],
  readOnly: [],
  appliesToImports: true,
  active: true,
};
const DEMANDS = [
  { key: 'mandatory', legend: 'These fields are mandatory', word: 'mandatory' },
  { key: 'readOnly', legend: 'These are read-only once a record exists', word: 'read-only' },
] as const;

interface PolicyFormProps {
  table: TargetTable;
  fields: ConditionField[];
  policy?: ListedPolicy;
  onSaved: () => void;
}

export function PolicyForm({ table, fields, policy: saved, onSaved }: PolicyFormProps): ReactNode {
  const [policy, setPolicy] = useState<PolicyInput>(saved ?? BLANK);
  const [filters, setFilters] = useState(saved?.filters ?? []);
  const change = (changed: Partial<PolicyInput>): void => setPolicy({ ...policy, ...changed });
  const missing = missingValue(filters);
  const { check, problemAt } = useProblems(
    policySchema.refine(() => !missing, missing),
    policy,
  );
  const writable = table.columns
    .filter(({ name, generated }) => name !== table.primaryKey && !generated)
    .map(({ name }) => name);
  return (
    <SaveForm
      {...{ check, onSaved }}
      save={() => savePolicyAction({ table: table.name, policy })}
      success="Policy saved."
    >
      {saved?.problem && <Notice tone="warning">{saved.problem} Mend the policy below, or turn it off.</Notice>}
      <Field label="Name" hint="Shown in the message of each row that it refuses." error={problemAt('name')}>
        <Input value={policy.name} onChange={(event) => change({ name: event.target.value })} />
      </Field>
      <fieldset className="min-w-0">
        <legend className="mb-1.5 font-medium text-xs">
          Condition{' '}
          <span className="font-normal text-muted">
            on the record as it would be saved. Without one, it always applies.
          </span>
        </legend>
        <ConditionBuilder
          {...{ fields, filters }}
          onChange={(changed) => {
            setFilters(changed);
            change({ condition: formatQuery({ filters: changed, orderBy: [] }) });
          }}
        />
      </fieldset>
      <div className="grid gap-4 sm:grid-cols-2">
        {DEMANDS.map(({ key, legend, word }) => (
          <fieldset key={key} className="min-w-0">
            <legend className="mb-1.5 font-medium text-xs">{legend}</legend>
            <div className="flex max-h-44 flex-col overflow-y-auto rounded-lg border px-2.5 py-1">
              {[...new Set([...writable, ...(saved?.[key] ?? [])])].map((name) => (
                <Checkbox
                  key={name}
                  label={name}
                  aria-label={`${name} is ${word}`}
                  className="min-h-6 font-mono text-xs"
                  checked={policy[key].includes(name)}
                  onChange={({ target }) =>
                    change({
                      [key]: target.checked ? [...policy[key], name] : policy[key].filter((each) => each !== name),
                    })
                  }
                />
              ))}
            </div>
          </fieldset>
        ))}
        <Switch
          label="Apply to imports"
          description="Off, it holds only for edits in the console."
          checked={policy.appliesToImports}
          onChange={(event) => change({ appliesToImports: event.target.checked })}
        />
        <Switch label="Active" checked={policy.active} onChange={(event) => change({ active: event.target.checked })} />
      </div>
      <ErrorNotice error={problemAt('')} />
    </SaveForm>
  );
}
