import { type Dispatch, type ReactNode, type SetStateAction, useEffect, useState } from 'react';
import { readColumnValues } from '@/app/(console)/maps/actions';
import { Field } from '@/components/ui/field';
import { formatCount } from '@/components/ui/format';
import { ErrorNotice } from '@/components/ui/notice';
import type { ColumnValues } from '@/lib/maps/column-values';
import { meansActive } from '@/lib/templates/worker-sync/propose';
import type { WorkerSync } from '@/lib/templates/worker-sync/schema';
import { NameSelect } from './name-select';

const MEANINGS = [
  { name: 'true', label: 'Active' },
  { name: 'false', label: 'Not active' },
];

function judged(entries: [string, boolean | undefined][]): WorkerSync['statuses'] {
  return Object.fromEntries(entries.filter((entry): entry is [string, boolean] => entry[1] !== undefined));
}

export function StatusChoices({
  sync,
  setSync,
}: {
  sync: WorkerSync;
  setSync: Dispatch<SetStateAction<WorkerSync>>;
}): ReactNode {
  const { importSetId, statuses, columns } = sync;
  const [values, setValues] = useState<ColumnValues['values']>([]);
  const [error, setError] = useState<string>();
  useEffect(() => {
    let isCurrent = true;
    void readColumnValues({ importSetId, column: columns.status }).then((result) => {
      if (!isCurrent) return;
      if (!result.ok) return setError(result.error);
      setValues(result.data.values);
      setSync((old) => ({ ...old, statuses: judged(result.data.values.map(({ text }) => [text, meansActive(text)])) }));
    });
    return () => {
      isCurrent = false;
    };
  }, [importSetId, columns.status, setSync]);

  function choose(status: string, meaning: string): void {
    const others = Object.entries(statuses).filter(([other]) => other !== status);
    setSync({ ...sync, statuses: judged([...others, [status, meaning ? meaning === 'true' : undefined]]) });
  }
  return (
    <div className="flex flex-col gap-3">
      <ErrorNotice error={error} />
      <div className="grid gap-x-4 gap-y-3 sm:grid-cols-3">
        {values.map(({ text, count }) => (
          <Field key={text} label={`“${text}”, ${formatCount(count, 'row')}`}>
            <NameSelect
              value={Object.hasOwn(statuses, text) ? String(statuses[text]) : ''}
              none="Leave for review"
              options={MEANINGS}
              onChoose={(meaning) => choose(text, meaning)}
            />
          </Field>
        ))}
      </div>
      <p className="text-muted text-xs">
        Active, Inactive and Terminated are understood in later files too. A row with any other status waits for review.
      </p>
    </div>
  );
}
