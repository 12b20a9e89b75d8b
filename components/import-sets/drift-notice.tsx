'use client';

import { ArrowRight } from 'lucide-react';
import Link from 'next/link';
import { Fragment, type ReactNode, useState } from 'react';
import { renameInMapsAction } from '@/app/(console)/import-sets/actions';
import { Button } from '@/components/ui/button';
import { formatCount } from '@/components/ui/format';
import { Select } from '@/components/ui/input';
import { Notice } from '@/components/ui/notice';
import { toast } from '@/components/ui/toast';
import { useAction } from '@/components/ui/use-action';
import type { ColumnDrift, LostColumn } from '@/lib/staging/drift/find-drift';
import type { StagingColumn } from '@/lib/staging/types';

const LISTED = 12;
const EVIDENCE = { values: 'holds values like the old one’s', name: 'has a similar name' };

interface DriftNoticeProps {
  importSetId: number;
  columns: StagingColumn[];
  drift: ColumnDrift;
  canManage: boolean;
}

export function DriftNotice({ importSetId, columns, drift, canManage }: DriftNoticeProps): ReactNode {
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const { run, pending } = useAction(renameInMapsAction, {
    onSuccess: (changed) => toast(`Saved a new version of ${formatCount(changed, 'map')}.`),
  });
  const breaking = drift.lost.filter(({ maps }) => maps.length);
  const newName = ({ name, likely }: LostColumn) => chosen[name] ?? likely?.to ?? '';
  const renames = breaking.map((column) => ({ from: column.name, to: newName(column) })).filter(({ to }) => to);
  const brokenMaps = new Set(breaking.flatMap(({ maps }) => maps.map(({ id }) => id))).size;
  return (
    <Notice
      tone={brokenMaps ? 'warning' : 'info'}
      title={
        brokenMaps
          ? `This file lacks ${formatCount(breaking.length, 'column')} needed by ${formatCount(brokenMaps, 'map')}`
          : 'The columns have changed since the previous file'
      }
    >
      {brokenMaps > 0 && (
        <ul className="my-2 flex flex-col gap-2">
          {breaking.map((column) => (
            <li key={column.name} className="flex flex-wrap items-center gap-x-3 gap-y-1">
              <span className="min-w-32 font-medium">{column.label}</span>
              <ArrowRight className="text-muted" />
              <Select
                aria-label={`New name of ${column.label}`}
                className="w-56"
                disabled={!canManage}
                value={newName(column)}
                onChange={({ target }) => setChosen({ ...chosen, [column.name]: target.value })}
              >
                <option value="">Not in this file</option>
                {columns.map(({ name, label }) => (
                  <option key={name} value={name}>
                    {label}
                  </option>
                ))}
              </Select>
              <span>
                {column.likely?.to === newName(column) &&
                  `Probably renamed: the new column ${EVIDENCE[column.likely.evidence]}. `}
                Used by <MapLinks maps={column.maps} importSetId={importSetId} />.
              </span>
            </li>
          ))}
        </ul>
      )}
      <HarmlessChanges drift={drift} columns={columns} />
      {brokenMaps > 0 && canManage && (
        <div className="mt-2 flex flex-wrap items-center gap-3">
          <Button
            variant="primary"
            pending={pending}
            disabled={!renames.length}
            onClick={() => run({ importSetId, renames })}
          >
            Update the {brokenMaps === 1 ? 'map' : 'maps'}
          </Button>
          <span>This saves a new version. Where a column is really gone, open the map and remove its field.</span>
        </div>
      )}
    </Notice>
  );
}

function MapLinks({ maps, importSetId }: { maps: LostColumn['maps']; importSetId: number }): ReactNode {
  return maps.map(({ id, name, onlyInScript }, position) => (
    <Fragment key={id}>
      {position > 0 && ', '}
      {onlyInScript && 'a script of '}
      <Link href={`/maps/${id}?importSet=${importSetId}`} className="link underline">
        {name}
      </Link>
    </Fragment>
  ));
}

function HarmlessChanges({ drift, columns }: Pick<DriftNoticeProps, 'drift' | 'columns'>): ReactNode {
  const labelOf = (name?: string) => columns.find((column) => column.name === name)?.label;
  const unused = drift.lost.filter(({ maps }) => !maps.length);
  const changes = {
    Renamed: unused.filter(({ likely }) => likely).map(({ label, likely }) => `${label} to ${labelOf(likely?.to)}`),
    Dropped: unused.filter(({ likely }) => !likely).map(({ label }) => label),
    New: drift.added
      .filter(({ name }) => !drift.lost.some(({ likely }) => likely?.to === name))
      .map(({ label }) => label),
  };
  const sentences = Object.entries(changes)
    .filter(([, items]) => items.length)
    .map(
      ([kind, items]) =>
        `${kind}: ${items.slice(0, LISTED).join(', ')}${items.length > LISTED ? ` and ${items.length - LISTED} more` : ''}.`,
    );
  if (!sentences.length) return null;
  return (
    <p>
      {sentences.join(' ')} {unused.length === drift.lost.length && 'No map is broken by this.'}
    </p>
  );
}
