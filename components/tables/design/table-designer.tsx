'use client';

import { Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { createTableAction } from '@/app/(console)/tables/actions';
import { Button, LinkButton } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Input } from '@/components/ui/input';
import { ErrorNotice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { useAction } from '@/components/ui/use-action';
import type { TableProposal } from '@/lib/targets/design/propose-table';
import {
  likelyDisplayField,
  MAX_FIELDS,
  nameFrom,
  PRIMARY_KEY,
  pointsAtTable,
  tableDesignSchema,
} from '@/lib/targets/design/schema';
import { tableHref } from '@/lib/targets/table-names';
import { useProblems } from '../use-problems';
import type { TableOption } from '../wording';
import { asSent, BLANK_FIELD } from './field-controls';
import { type DraftField, FieldRow } from './field-row';

interface TableDesignerProps {
  proposal?: TableProposal;
  importSetId?: number;
  tables: TableOption[];
}

export function TableDesigner({ proposal, importSetId, tables }: TableDesignerProps): ReactNode {
  const router = useRouter();
  const [label, setLabel] = useState(proposal?.label ?? '');
  const [typedName, setTypedName] = useState<string | null>(null);
  const [fields, setFields] = useState<DraftField[]>(() =>
    (proposal?.fields ?? [{ ...BLANK_FIELD, name: 'name' }]).map((field, key) => ({ ...field, key })),
  );
  const [displayKey, setDisplayKey] = useState<number | null>(null);

  const name = typedName ?? (label === proposal?.label ? proposal.name : nameFrom(label));
  const display =
    fields.find((field) => field.key === displayKey && !pointsAtTable(field)) ?? likelyDisplayField(fields);
  const design = { name, label, displayField: display?.name, fields: fields.map(asSent) };
  const { check, problemAt } = useProblems(tableDesignSchema, design);
  const { run, pending, error } = useAction(createTableAction, {
    inlineError: true,
    success: 'Table created.',
    onSuccess: (target) =>
      router.push(
        importSetId
          ? `/maps/new?${new URLSearchParams({ importSet: String(importSetId), target })}`
          : tableHref(target),
      ),
  });
  const headers = [...(proposal ? ['In the file'] : []), 'Name', 'Type', 'Mandatory', 'Unique', 'Display'];

  return (
    <Form
      className="max-w-6xl"
      onSubmit={(event) => {
        event.preventDefault();
        if (check()) run(design);
      }}
    >
      <div className="grid max-w-2xl gap-4 sm:grid-cols-2">
        <Field label="Label" hint="What people call it." error={problemAt('label')}>
          <Input autoFocus value={label} onChange={(event) => setLabel(event.target.value)} />
        </Field>
        <Field label="Name" hint="In PostgreSQL, maps and scripts." error={problemAt('name')}>
          <Input
            spellCheck={false}
            className="font-mono text-xs"
            value={name}
            onChange={(event) => setTypedName(event.target.value)}
          />
        </Field>
      </div>
      <Panel
        flush
        title="Fields"
        description={`Every record also gets a numbered primary key, ${PRIMARY_KEY}. The display field stands for a record wherever it is referred to.`}
      >
        <div className="relative isolate overflow-x-auto">
          <table aria-label="Fields" className="table-grid">
            <thead>
              <tr>
                {headers.map((header) => (
                  <th key={header} scope="col">
                    {header}
                  </th>
                ))}
                <td className="bg-subtle" />
              </tr>
            </thead>
            <tbody>
              {fields.map((field, index) => (
                <FieldRow
                  key={field.key}
                  {...{ field, tables }}
                  number={index + 1}
                  isDisplay={field === display}
                  showsSource={proposal !== undefined}
                  problemAt={(path) => problemAt(`fields.${index}.${path}`)}
                  onChange={(change) => setFields(fields.with(index, { ...field, ...change }))}
                  onDisplay={() => setDisplayKey(field.key)}
                  onRemove={() => setFields(fields.toSpliced(index, 1))}
                />
              ))}
            </tbody>
          </table>
        </div>
        <div className="border-t px-3 py-2">
          <Button
            size="sm"
            onClick={() => setFields([...fields, { ...BLANK_FIELD, key: (fields.at(-1)?.key ?? 0) + 1 }])}
          >
            <Plus /> Add a field
          </Button>
        </div>
      </Panel>
      <ErrorNotice error={fields.length === 0 || fields.length > MAX_FIELDS ? problemAt('fields') : error} />
      <div className="flex gap-2">
        <Button type="submit" variant="primary" pending={pending}>
          {importSetId ? 'Create table and map the file' : 'Create table'}
        </Button>
        <LinkButton href={importSetId ? `/import-sets/${importSetId}` : '/tables'}>Cancel</LinkButton>
      </div>
    </Form>
  );
}
