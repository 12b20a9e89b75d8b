'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { saveRecordAction } from '@/app/(console)/tables/actions';
import { Button } from '@/components/ui/button';
import { Form } from '@/components/ui/form';
import { ErrorNotice } from '@/components/ui/notice';
import { toast } from '@/components/ui/toast';
import { useAction } from '@/components/ui/use-action';
import { isEditable } from '@/lib/targets/browse/editable';
import type { Refusal } from '@/lib/targets/browse/explain-refusal';
import type { ShownRecord } from '@/lib/targets/browse/records';
import { recordHref, tableHref } from '@/lib/targets/table-names';
import type { TargetTable } from '@/lib/targets/types';
import { ValueField } from './value-field';

interface RecordFormProps {
  table: TargetTable;
  /** Null for a new one. */
  record: ShownRecord | null;
  onDone?: () => void;
}

/** Sends only the fields that were changed, each with what it held, so that nobody's edit is lost unawares. */
export function RecordForm({ table, record, onDone }: RecordFormProps): ReactNode {
  const router = useRouter();
  const form = useRef<HTMLFormElement>(null);
  const [began, setBegan] = useState(
    () => new Map(table.columns.map(({ name }, index) => [name, record?.values[index] ?? null])),
  );
  const [typed, setTyped] = useState(new Map<string, string>());
  const [refusals, setRefusals] = useState<Refusal[]>([]);
  const { run, pending, error } = useAction(saveRecordAction, {
    inlineError: true,
    onSuccess(result) {
      if (!result.saved) {
        setRefusals(result.refusals);
        setBegan(new Map([...began, ...result.current.map(({ field, value }) => [field, value] as const)]));
        return;
      }
      toast(record ? 'Record saved.' : 'Record created.');
      if (onDone) onDone();
      else router.push(recordHref(table.name, result.id));
    },
  });
  useEffect(() => {
    form.current
      ?.querySelector<HTMLElement>(refusals.length > 0 ? '[aria-invalid=true]' : 'input, select, textarea')
      ?.focus();
  }, [refusals]);

  const editable = table.columns.filter((column) => isEditable(column, table, record === null));
  const messagesFor = (wanted: (field: string | null) => boolean): string =>
    refusals.flatMap(({ field, message }) => (wanted(field) ? [message] : [])).join(' ');
  const entries = [...typed]
    .map(([field, text]) => ({ field, text, was: began.get(field) }))
    .filter(({ text, was }) => text !== (was ?? ''));

  return (
    <Form
      ref={form}
      onSubmit={(event) => {
        event.preventDefault();
        run({ table: table.name, id: record?.id ?? null, entries });
      }}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        {editable.map((column) => (
          <ValueField
            key={column.name}
            table={table.name}
            column={column}
            isNew={record === null}
            links={record?.links[table.columns.indexOf(column)] ?? []}
            text={typed.get(column.name) ?? began.get(column.name) ?? ''}
            error={messagesFor((field) => field === column.name)}
            onChange={(text) => setTyped(new Map(typed).set(column.name, text))}
          />
        ))}
      </div>
      <ErrorNotice error={error ?? messagesFor((field) => !editable.some(({ name }) => name === field))} />
      <div className="flex gap-2">
        <Button type="submit" variant="primary" pending={pending}>
          {record ? 'Save' : 'Create record'}
        </Button>
        <Button onClick={onDone ?? (() => router.push(tableHref(table.name)))}>Cancel</Button>
      </div>
    </Form>
  );
}
