import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { idParam, orNotFound } from '@/app/_lib/or-not-found';
import { requireActor } from '@/app/_lib/require-actor';
import { MapEditor } from '@/components/maps/editor/map-editor';
import { can } from '@/lib/auth/actor';
import { loadEditorData } from '@/lib/maps/editor-data';
import { getMap } from '@/lib/maps/find-map';
import { listMapVersions } from '@/lib/maps/map-versions';
import { withAdvisedKey } from '@/lib/maps/with-key';

export const metadata: Metadata = { title: 'Map editor' };

interface MapPageProps {
  params: Promise<{ id: string }>;
  searchParams: Promise<{ importSet?: string; key?: string | string[] }>;
}

export default async function MapPage({ params, searchParams }: MapPageProps): Promise<ReactNode> {
  const actor = await requireActor('read');
  const map = await orNotFound(getMap(idParam((await params).id)));
  const { importSet, key = [] } = await searchParams;
  const [data, versions] = await Promise.all([
    loadEditorData(map.stagingTableId, importSet ? idParam(importSet) : undefined),
    listMapVersions(map.id, map.version),
  ]);
  const proposed = withAdvisedKey(map.definition, [key].flat());
  return (
    <MapEditor
      key={map.id}
      start={map}
      proposed={proposed}
      saved={{ map, versions }}
      data={data}
      readOnly={!can(actor, 'manage')}
    />
  );
}
