'use client';

import { CircleCheck, X } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useQueryStates } from 'nuqs';
import { type ReactNode, useTransition } from 'react';
import { applyRepairAction } from '@/app/(console)/runs/[id]/duplicates/repair/actions';
import type { DataColumn } from '@/components/data-table/column';
import { DataTable } from '@/components/data-table/data-table';
import { ChangeDiff } from '@/components/runs/change-diff';
import { Badge } from '@/components/ui/badge';
import { Button, IconButton } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { EmptyState } from '@/components/ui/empty-state';
import { Field } from '@/components/ui/field';
import { formatCount, formatNumber } from '@/components/ui/format';
import { Checkbox, Select } from '@/components/ui/input';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import type { PreviewedPair, RepairPreview } from '@/lib/history/repair/preview-repair';
import type { RepairRequest } from '@/lib/history/repair/types';
import { recordHref } from '@/lib/targets/table-names';
import { repairParams } from './repair-params';

interface RepairFormProps {
  request: RepairRequest;
  preview: RepairPreview;
  /** How many possible duplicates could be added. */
  possible: number;
  canApply: boolean;
}

function columnsFor(table: string, leaveOut: (row: number) => void): DataColumn<PreviewedPair>[] {
  return [
    { id: 'row', header: 'Row', align: 'right', className: 'text-muted', cell: ({ row }) => formatNumber(row) },
    {
      id: 'record',
      header: 'Original',
      cell: ({ originalId, name }) => (
        <Link className="link" href={recordHref(table, originalId)} prefetch={false}>
          {name}
        </Link>
      ),
    },
    {
      id: 'original',
      header: 'The original gets',
      wrap: true,
      className: 'w-1/2 max-w-none!',
      cell: ({ original, obstacle }) =>
        obstacle ? (
          <>
            <Badge tone="warning">Left as it is</Badge> {obstacle}
          </>
        ) : original.length ? (
          <ChangeDiff diffs={original} />
        ) : (
          'Nothing new'
        ),
    },
    {
      id: 'duplicate',
      header: 'The duplicate gets',
      wrap: true,
      className: 'w-1/2 max-w-none!',
      cell: ({ duplicate }) => duplicate.length > 0 && <ChangeDiff diffs={duplicate} />,
    },
    {
      id: 'out',
      label: 'Leave out',
      header: <span className="sr-only">Leave out</span>,
      cell: ({ row }) => (
        <IconButton label={`Leave row ${row} out`} onClick={() => leaveOut(row)}>
          <X />
        </IconButton>
      ),
    },
  ];
}

export function RepairForm({ request, preview, possible, canApply }: RepairFormProps): ReactNode {
  const router = useRouter();
  const [pending, startTransition] = useTransition();
  const [choices, choose] = useQueryStates(repairParams, { shallow: false, startTransition });
  const { table, pairs, references, deactivations, deactivation, bothInFile } = preview;
  const isMoved = ({ id, fixedBecause }: (typeof references)[number]) => !fixedBecause && !choices.keep.includes(id);
  const moved = references.filter(isMoved).reduce((sum, { count }) => sum + count, 0);
  const duplicates = formatCount(pairs, 'duplicate');

  const apply = canApply ? (
    <ConfirmDialog
      title={`Repair ${duplicates}?`}
      description={`Their originals in ${table} get the new values, and ${formatCount(moved, 'reference')} will move. Nothing is deleted, and the repair can be undone.`}
      trigger={
        <Button variant="primary" disabled={pending || pairs === 0}>
          Repair {duplicates}…
        </Button>
      }
      confirmLabel="Repair"
      onConfirm={() =>
        applyRepairAction({ request: { ...request, deactivation: deactivation.id }, expectedPairs: pairs })
      }
      onSuccess={(id) => router.push(`/runs/${id}`)}
    />
  ) : (
    <span className="text-muted">
      Only an admin can apply a repair. This page’s address holds your choices: send it to one.
    </span>
  );

  return (
    <>
      <div className="grid items-start gap-5 lg:grid-cols-2">
        <Panel
          title="Retire each duplicate"
          description="Its identifying values go to the original, so that no later run can match it."
        >
          <div className="flex flex-col gap-3">
            <Field label="Deactivate it">
              <Select value={choices.set ?? deactivation.id} onChange={(event) => choose({ set: event.target.value })}>
                {deactivations.map(({ id, label }) => (
                  <option key={id} value={id}>
                    {label}
                  </option>
                ))}
              </Select>
            </Field>
            {possible > 0 && !request.onlyRow && (
              <Checkbox
                label={`Also repair the ${formatCount(possible, 'possible duplicate')}, whose evidence is weaker`}
                checked={choices.possible}
                onChange={(event) => choose({ possible: event.target.checked })}
              />
            )}
          </div>
        </Panel>
        <Panel title="What refers to the duplicates" description="Ticked references are pointed at the originals.">
          <ul className="space-y-2">
            {references.length === 0 && <li className="text-muted">Nothing in any table refers to them.</li>}
            {references.map((field) => (
              <li key={field.id}>
                <Checkbox
                  label={`${field.id}: ${formatCount(field.count, 'reference')}`}
                  disabled={field.fixedBecause !== null}
                  checked={isMoved(field)}
                  onChange={({ target }) =>
                    choose({
                      keep: [...choices.keep.filter((id) => id !== field.id), ...(target.checked ? [] : [field.id])],
                    })
                  }
                />
                {field.fixedBecause && <p className="pl-5.5 text-muted text-xs">{field.fixedBecause}</p>}
              </li>
            ))}
          </ul>
        </Panel>
      </div>
      {bothInFile > 0 && (
        <Notice tone="warning">
          For {formatNumber(bothInFile)} of these, the file has a row for the original too. Its next run will insert
          that row again, unless the source drops one or the map gets a better key.
        </Notice>
      )}
      <DataTable
        label="Changes"
        columns={columnsFor(table, (row) => choose({ except: [...choices.except, row] }))}
        rows={preview.page}
        rowId={({ row }) => row}
        total={pairs}
        toolbar={
          <>
            {apply}
            {choices.except.length > 0 && (
              <Button variant="ghost" onClick={() => choose({ except: [] })}>
                Put back the {formatCount(choices.except.length, 'row')} left out
              </Button>
            )}
          </>
        }
        empty={
          <EmptyState icon={<CircleCheck />} title="Nothing to repair">
            Every chosen duplicate is repaired or left out.
          </EmptyState>
        }
      />
    </>
  );
}
