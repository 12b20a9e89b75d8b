import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { idParam, orNotFound } from '@/app/_lib/or-not-found';
import { requireActor } from '@/app/_lib/require-actor';
import { MapEditor } from '@/components/maps/editor/map-editor';
import { ChooseImportSet } from '@/components/maps/new/choose-import-set';
import { ChooseTarget } from '@/components/maps/new/choose-target';
import { draftMap } from '@/lib/maps/draft-map';
import { isLoaded, loadEditorData, recentLoadedSets } from '@/lib/maps/editor-data';
import { rankTargets } from '@/lib/maps/suggest/rank-targets';
import { getImportSet } from '@/lib/staging/import-sets';

export const metadata: Metadata = { title: 'New map' };

interface NewMapPageProps {
  searchParams: Promise<{ importSet?: string; target?: string | string[] }>;
}

export default async function NewMapPage({ searchParams }: NewMapPageProps): Promise<ReactNode> {
  await requireActor('manage');
  const { importSet, target } = await searchParams;
  if (!importSet) return <ChooseImportSet sets={await recentLoadedSets()} />;
  const set = await orNotFound(getImportSet(idParam(importSet)));
  if (!isLoaded(set)) redirect(`/import-sets/${set.id}`);
  if (typeof target !== 'string') {
    const { id, stagingTableId, fileName, columns } = set;
    return (
      <ChooseTarget
        set={{ id, stagingTableId, fileName }}
        columnCount={columns.length}
        targets={await rankTargets(set)}
      />
    );
  }
  const [definition, data] = await Promise.all([
    orNotFound(draftMap(set, target)),
    loadEditorData(set.stagingTableId, set.id),
  ]);
  return (
    <MapEditor
      key={`${set.stagingTableId} ${target}`}
      start={{ version: 0, definition }}
      data={data}
      readOnly={false}
    />
  );
}
