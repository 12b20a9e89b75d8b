'use client';

import { Pencil, Plus, ShieldCheck, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { deletePolicyAction } from '@/app/(console)/tables/actions';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { EmptyState } from '@/components/ui/empty-state';
import { Panel } from '@/components/ui/panel';
import type { ListedPolicy } from '@/lib/targets/policies/list-policies';
import type { ConditionField } from '@/lib/targets/query/condition-fields';
import type { TargetTable } from '@/lib/targets/types';
import { describeFilters } from '../condition-wording';
import { FormDialog } from '../form-dialog';
import { PolicyForm } from './policy-form';

interface PoliciesPanelProps {
  table: TargetTable;
  fields: ConditionField[];
  policies: ListedPolicy[];
  canChange: boolean;
}

export function PoliciesPanel({ table, fields, policies, canChange }: PoliciesPanelProps): ReactNode {
  const editor = (trigger: ReactNode, policy?: ListedPolicy): ReactNode => (
    <FormDialog
      wide
      title={policy ? 'Edit data policy' : 'New data policy'}
      trigger={trigger}
      form={(close) => <PolicyForm {...{ table, fields, policy }} onSaved={close} />}
    />
  );
  return (
    <Panel
      flush
      title="Data policies"
      description="A record that breaks one is not saved, whether by a map, a script or a person. Its row ends as an error."
      actions={
        canChange &&
        editor(
          <Button size="sm">
            <Plus /> New policy
          </Button>,
        )
      }
    >
      {policies.length === 0 && (
        <EmptyState icon={<ShieldCheck />} title="No data policies">
          A policy makes fields mandatory or read-only under a condition, such as “a closed incident needs its notes”.
          {canChange && ' Choose New policy to add one.'}
        </EmptyState>
      )}
      <ul className="divide-y">
        {policies.map((policy) => (
          <li key={policy.id} className="flex items-center gap-1 px-3 py-2.5">
            <PolicySummary {...{ policy, fields }} />
            {canChange && (
              <>
                {editor(
                  <Button variant="ghost" size="icon" aria-label={`Edit ${policy.name}`}>
                    <Pencil />
                  </Button>,
                  policy,
                )}
                <ConfirmDialog
                  danger
                  title={`Delete “${policy.name}”?`}
                  description="To stop it for a while, edit it and turn it off instead."
                  trigger={
                    <Button variant="ghost" size="icon" aria-label={`Delete ${policy.name}`}>
                      <Trash2 />
                    </Button>
                  }
                  confirmLabel="Delete"
                  onConfirm={() => deletePolicyAction({ table: table.name, id: policy.id })}
                />
              </>
            )}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function PolicySummary({ policy, fields }: { policy: ListedPolicy; fields: ConditionField[] }): ReactNode {
  const demand = (names: string[], what: string): string[] =>
    names.length === 0 ? [] : [`${names.join(', ')} ${names.length === 1 ? 'is' : 'are'} ${what}`];
  const demands = [...demand(policy.mandatory, 'mandatory'), ...demand(policy.readOnly, 'read-only')].join('; ');
  const condition = describeFilters(policy.filters, fields) || policy.condition;
  return (
    <div className="wrap-anywhere min-w-0 flex-1">
      <p className="flex flex-wrap items-center gap-2 font-medium">
        {policy.name}
        {!policy.active && <Badge>Off</Badge>}
        {!policy.appliesToImports && <Badge tone="info">Not for imports</Badge>}
      </p>
      <p className="text-muted">
        {condition ? `When ${condition}` : 'Always'}: {demands}.
      </p>
      {policy.problem && <p className="text-danger text-xs">It no longer fits the table. {policy.problem}</p>}
    </div>
  );
}
