'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { applyWorkerSyncAction } from '@/app/(console)/maps/worker-sync/actions';
import { useProblems } from '@/components/tables/use-problems';
import { Button } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { Checkbox, Input } from '@/components/ui/input';
import { ErrorNotice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { useAction } from '@/components/ui/use-action';
import type { StagingColumn } from '@/lib/staging/types';
import type { Catalog } from '@/lib/targets/types';
import { memberLinks, proposeColumns, proposeDestination } from '@/lib/templates/worker-sync/propose';
import { type WorkerSync, workerSyncSchema } from '@/lib/templates/worker-sync/schema';
import { NameSelect } from './name-select';
import { LookupChoices, PartChoices } from './part-choices';
import { StatusChoices } from './status-choices';

interface Props {
  importSetId: number;
  columns: StagingColumn[];
  catalog: Catalog;
}

export function WorkerSyncForm({ importSetId, columns, catalog }: Props): ReactNode {
  const router = useRouter();
  const [sync, setSync] = useState((): WorkerSync => {
    const proposed = proposeColumns(columns);
    const groupsFrom = proposed.department ? (['department'] as ['department']) : [];
    return { importSetId, columns: proposed, statuses: {}, groupsFrom, ...proposeDestination(catalog) };
  });
  const change = (changes: Partial<WorkerSync>) => setSync((old) => ({ ...old, ...changes }));
  const { check, problemAt } = useProblems(workerSyncSchema, sync);
  const { run, pending, error } = useAction(applyWorkerSyncAction, {
    inlineError: true,
    success: 'The worker sync is ready. Try a dry run.',
    onSuccess: (mapId) => router.push(`/maps/${mapId}?importSet=${importSetId}`),
  });
  const tables = Object.values(catalog).filter(({ registrationId }) => registrationId !== null);
  const choices = { sync, change, catalog, problemAt };
  return (
    <Form
      onSubmit={(event) => {
        event.preventDefault();
        if (check()) run(sync);
      }}
    >
      <Panel title="Where workers go">
        <div className="grid gap-4 sm:grid-cols-2">
          <Field label="Table of workers">
            <NameSelect
              value={sync.isNew ? '' : sync.table}
              none="Make a new table"
              options={tables}
              onChoose={(name) => change(proposeDestination(catalog, catalog[name]))}
            />
          </Field>
          {sync.isNew && (
            <Field label="Name of the new table" error={problemAt('table')}>
              <Input value={sync.table} onChange={(event) => change({ table: event.target.value })} />
            </Field>
          )}
        </div>
      </Panel>
      <PartChoices {...choices} columns={columns} />
      <LookupChoices {...choices} />
      <Panel
        title="Who is active"
        description="Anyone whom a later file no longer lists is deactivated, never deleted."
      >
        {sync.columns.status ? (
          <StatusChoices key={sync.columns.status} sync={sync} setSync={setSync} />
        ) : (
          <p className="text-muted">With no status column, everyone in the file is active.</p>
        )}
      </Panel>
      <Panel title="Groups" description="A membership ends when its worker moves or leaves. Those made by hand stay.">
        <div className="grid gap-4 sm:grid-cols-2">
          <div className="flex flex-col justify-center gap-2">
            {(['department', 'title'] as const).map((part) => (
              <Checkbox
                key={part}
                label={`A group for each ${part}`}
                checked={sync.groupsFrom.includes(part)}
                onChange={({ target }) => {
                  const others = sync.groupsFrom.filter((other) => other !== part);
                  change({ groupsFrom: target.checked ? [...others, part] : others });
                }}
              />
            ))}
          </div>
          {sync.groupsFrom.length > 0 && (
            <Field
              label="Table of memberships"
              hint={sync.memberTable && 'It gains a field, synced_by, if it has none.'}
            >
              <NameSelect
                value={sync.memberTable}
                none="Make tables of groups and members"
                options={tables.filter((table) => !sync.isNew && memberLinks(table, sync.table))}
                onChoose={(memberTable) => change({ memberTable })}
              />
            </Field>
          )}
        </div>
      </Panel>
      <ErrorNotice error={error} />
      <Button type="submit" variant="primary" pending={pending} className="self-end">
        Make the worker sync
      </Button>
    </Form>
  );
}
