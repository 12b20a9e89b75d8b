import type { ReactNode } from 'react';
import type { TableParams } from '@/components/data-table/table-params';
import { duplicatesHref } from '@/components/duplicates/wording';
import { LinkButton } from '@/components/ui/button';
import { formatCount } from '@/components/ui/format';
import { Notice } from '@/components/ui/notice';
import { pageRepairChanges, readRepair } from '@/lib/history/repair/read-repair';
import type { Leftover } from '@/lib/history/repair/types';
import type { RunContext } from '@/lib/history/run-context';
import { RepairChangesTable } from './repair-changes-table';

function Leftovers({ list, noun }: { list: Leftover[]; noun: string }): ReactNode {
  return list.map(({ reason, count }) => (
    <Notice key={reason} tone="warning" title={`${formatCount(count, noun)} left unchanged`}>
      {reason}
    </Notice>
  ));
}

/** The body of the page of a run that is a repair. */
export async function RepairReport({ context, page }: { context: RunContext; page: TableParams }): Promise<ReactNode> {
  const { run } = context;
  const [repair, changes] = await Promise.all([readRepair(run.id), pageRepairChanges(context, page)]);
  if (!repair) return null;
  const { ofRunId, step, result } = repair;
  const moved = result.moved.map(({ field, count }) => `${field} in ${formatCount(count, 'record')}`);
  return (
    <>
      <Notice
        tone={run.status === 'committed' ? 'success' : 'neutral'}
        title={`Repaired ${formatCount(result.repaired, 'duplicate')} that run ${ofRunId} made in ${run.steps[0].target}.`}
        actions={
          <LinkButton href={duplicatesHref(ofRunId, step)} prefetch={false}>
            See the diagnosis
          </LinkButton>
        }
      >
        {moved.length > 0 && `Pointed at the originals: ${moved.join(', ')}.`}
      </Notice>
      <Leftovers list={result.leftPairs} noun="duplicate" />
      <Leftovers list={result.leftReferences} noun="reference" />
      {changes.total > 0 && <RepairChangesTable {...changes} />}
    </>
  );
}
