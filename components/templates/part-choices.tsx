import { Fragment, type ReactNode } from 'react';
import type { ProblemAt } from '@/components/tables/use-problems';
import { Field } from '@/components/ui/field';
import { Panel } from '@/components/ui/panel';
import type { StagingColumn } from '@/lib/staging/types';
import type { Catalog } from '@/lib/targets/types';
import { fieldsFor, proposeLookup } from '@/lib/templates/worker-sync/propose';
import { LOOKUPS, PART_NAMES, PARTS, type Part, type WorkerSync } from '@/lib/templates/worker-sync/schema';
import { NameSelect } from './name-select';

interface Props {
  sync: WorkerSync;
  change: (changes: Partial<WorkerSync>) => void;
  catalog: Catalog;
  problemAt: ProblemAt;
}

const GRID = 'grid gap-x-4 gap-y-3 sm:grid-cols-2';

export function PartChoices({
  sync,
  change,
  catalog,
  problemAt,
  columns,
}: Props & { columns: StagingColumn[] }): ReactNode {
  const table = sync.isNew ? undefined : catalog[sync.table];
  function chooseField(part: Part, field: string): void {
    const referred = table?.columns.find(({ name }) => name === field)?.reference?.table;
    const lookup = part in sync.lookups && { [part]: proposeLookup(catalog[referred ?? '']) };
    change({ fields: { ...sync.fields, [part]: field }, lookups: { ...sync.lookups, ...lookup } });
  }
  return (
    <Panel title="Columns" description="Proposed from the file’s headers. Only the employee ID is needed.">
      <div className={GRID}>
        {PART_NAMES.map((part) => (
          <Fragment key={part}>
            <Field label={PARTS[part]} error={problemAt(`columns.${part}`)}>
              <NameSelect
                value={sync.columns[part]}
                none="Not in the file"
                options={columns}
                onChoose={(name) => change({ columns: { ...sync.columns, [part]: name } })}
              />
            </Field>
            {table && (
              <Field label={`${PARTS[part]} goes to`} error={problemAt(`fields.${part}`)}>
                <NameSelect
                  value={sync.fields[part]}
                  none="No field"
                  options={fieldsFor(part, table)}
                  onChoose={(name) => chooseField(part, name)}
                />
              </Field>
            )}
          </Fragment>
        ))}
      </div>
    </Panel>
  );
}

export function LookupChoices({ sync, change, catalog, problemAt }: Props): ReactNode {
  const parts = LOOKUPS.filter((part) => sync.columns[part] && sync.fields[part]);
  if (!parts.length) return null;
  return (
    <Panel title="Codes" description="A row with an unknown code is skipped, and waits for review.">
      <div className={GRID}>
        {parts.map((part) => {
          const { table, code } = sync.lookups[part];
          const set = (lookup: WorkerSync['lookups'][typeof part]) =>
            change({ lookups: { ...sync.lookups, [part]: lookup } });
          return (
            <div key={part} className="flex flex-col gap-3">
              <Field label={`Table of ${part}s`}>
                <NameSelect
                  value={table}
                  disabled={!sync.isNew}
                  none="Make one, with the codes in this file"
                  options={Object.values(catalog)}
                  onChoose={(name) => set(proposeLookup(catalog[name]))}
                />
              </Field>
              {table && (
                <Field label={`Field with the ${part}’s code`} error={problemAt(`lookups.${part}`)}>
                  <NameSelect
                    value={code}
                    none="Choose a field"
                    options={catalog[table].columns}
                    onChoose={(name) => set({ table, code: name })}
                  />
                </Field>
              )}
            </div>
          );
        })}
      </div>
    </Panel>
  );
}
