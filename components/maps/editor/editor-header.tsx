'use client';

import { ArrowRight } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { RunButtons } from '@/components/runs/run-buttons';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { formatCount } from '@/components/ui/format';
import { PageHeader } from '@/components/ui/page';
import type { EditorData } from '@/lib/maps/editor-data';
import type { SavedMap } from '@/lib/maps/find-map';
import { tableHref } from '@/lib/targets/table-names';
import type { TargetTable } from '@/lib/targets/types';
import { findUnmapped } from '../fields/unmapped';
import { useDefinition } from './map-form';
import { MapMenu } from './map-menu';
import type { MapSaving } from './use-map-saving';

interface EditorHeaderProps {
  map: SavedMap | undefined;
  data: EditorData;
  table: TargetTable | undefined;
  saving: MapSaving;
  readOnly: boolean;
  /** The first problem that keeps the map from running. */
  blocker: string | undefined;
}

export function EditorHeader({ map, data, table, saving, readOnly, blocker }: EditorHeaderProps): ReactNode {
  const router = useRouter();
  const definition = useDefinition();
  const { importSet, stagingTable, columns } = data;
  const { version } = saving.base;
  const unmapped = table && findUnmapped(definition, columns, table);

  async function save(): Promise<void> {
    const id = await saving.save();
    if (id !== null && !map) router.replace(`/maps/${id}?importSet=${importSet?.id ?? ''}`);
  }

  return (
    <PageHeader
      title={definition.name || 'Unnamed map'}
      breadcrumbs={[{ label: 'Transform maps', href: '/maps' }]}
      badge={
        <>
          <Badge tone={version ? 'neutral' : 'accent'}>{version ? `Version ${version}` : 'Proposed'}</Badge>
          {map && !map.active && <Badge>Inactive</Badge>}
          {map && saving.dirty && <Badge tone="warning">Unsaved changes</Badge>}
          {readOnly && <Badge>Read-only</Badge>}
        </>
      }
      description={
        <p className="flex flex-wrap items-center gap-x-1.5">
          {importSet ? (
            <Link className="link" href={`/import-sets/${importSet.id}`}>
              {stagingTable.label}
            </Link>
          ) : (
            stagingTable.label
          )}
          <ArrowRight aria-label="into" className="size-3.5" />
          {table ? (
            <Link className="link" href={tableHref(table.name)}>
              {table.name}
            </Link>
          ) : (
            definition.target
          )}
          {unmapped && (
            <span>
              · {columns.length - unmapped.columns.length} of {formatCount(columns.length, 'column')} mapped
            </span>
          )}
          {unmapped && unmapped.mandatory.length > 0 && (
            <span className="text-warning">
              · {formatCount(unmapped.mandatory.length, 'mandatory field')} not mapped
            </span>
          )}
        </p>
      }
      actions={
        <>
          {!readOnly && (
            <Button
              variant={saving.dirty || !map ? 'primary' : 'secondary'}
              disabled={!saving.unsaved || Boolean(saving.theirs)}
              pending={saving.pending}
              onClick={save}
            >
              Save
            </Button>
          )}
          {!readOnly && importSet && (
            <RunButtons
              importSetId={importSet.id}
              quiet={saving.dirty || !map}
              disabledReason={saving.theirs ? 'First choose between your edits and the newer version.' : blocker}
              beforeRun={() => saving.save().then((id) => (id === null ? null : [id]))}
            />
          )}
          <MapMenu map={map} readOnly={readOnly} dirty={saving.dirty} onDiscard={saving.discard} />
        </>
      }
    />
  );
}
