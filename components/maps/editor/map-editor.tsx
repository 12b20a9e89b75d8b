'use client';

import { zodResolver } from '@hookform/resolvers/zod';
import { type ReactNode, useMemo, useState } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { ErrorNotice, Notice } from '@/components/ui/notice';
import { Page } from '@/components/ui/page';
import { Tabs } from '@/components/ui/tabs';
import type { EditorData } from '@/lib/maps/editor-data';
import type { SavedMap } from '@/lib/maps/find-map';
import { withFormats } from '@/lib/maps/map-fields';
import type { MapVersion } from '@/lib/maps/map-versions';
import { type MapDefinition, mapSchema } from '@/lib/maps/schema';
import { AdvisorTab } from '../advisor/advisor-tab';
import { useKeyAdvice } from '../advisor/use-key-advice';
import { FieldsTab } from '../fields/fields-tab';
import { GuardsTab } from '../guards/guards-tab';
import { PreviewPanel } from '../preview/preview-panel';
import { shownFormats, usePreview } from '../preview/use-preview';
import { ConflictNotice } from './conflict-notice';
import { EditorContext } from './editor-context';
import { EditorHeader } from './editor-header';
import { useDefinition } from './map-form';
import { OptionsTab } from './options-tab';
import { schemaProblems } from './problems';
import { ProposedKeyNotice } from './proposed-key-notice';
import { ScriptsTab } from './scripts-tab';
import { useLeaveWarning } from './use-leave-warning';
import { type Base, useMapSaving } from './use-map-saving';
import { VersionsTab } from './versions-tab';

interface MapEditorProps {
  start: Base;
  /** The map as the server last saw it. A proposed map has none. */
  saved?: { map: SavedMap; versions: MapVersion[] };
  /** The map with a better key, to open as an unsaved edit. */
  proposed?: MapDefinition | null;
  data: EditorData;
  readOnly: boolean;
}

export function MapEditor(props: MapEditorProps): ReactNode {
  const defaultValues = (!props.readOnly && props.proposed) || props.start.definition;
  const form = useForm({ resolver: zodResolver(mapSchema), defaultValues });
  return (
    <FormProvider {...form}>
      <Workspace {...props} />
    </FormProvider>
  );
}

function Workspace({ start, saved, proposed, data, readOnly }: MapEditorProps): ReactNode {
  const { importSet, importSets, columns, catalog, stagingTable } = data;
  const map = saved?.map;
  const definition = useDefinition();
  const table = Object.hasOwn(catalog, definition.target) ? catalog[definition.target] : undefined;
  const importSetId = importSet?.id ?? null;
  const scope = useMemo(
    () => (table ? { importSetId, columns, table, catalog, readOnly } : null),
    [importSetId, columns, table, catalog, readOnly],
  );

  const [page, setPage] = useState({ importSetId, firstRow: 1 });
  const firstRow = page.importSetId === importSetId ? page.firstRow : 1;
  const invalid = useMemo(() => schemaProblems(definition), [definition]);
  const savedMapId = readOnly ? map?.id : undefined;
  const preview = usePreview(
    importSetId === null || invalid.length > 0 ? null : { importSetId, firstRow, definition, savedMapId },
  );
  const problems = invalid.length > 0 ? invalid : (preview.shown?.preview.problems ?? []);
  const formats = shownFormats(preview, importSet?.id, definition);

  const keyAdvice = useKeyAdvice(importSetId, withFormats(definition, formats));

  const saving = useMapSaving(start, map, stagingTable.id, formats);
  const { theirs, dirty } = saving;
  useLeaveWarning(dirty);

  const tabs = [
    {
      id: 'fields',
      label: 'Field maps',
      count: definition.fields.length,
      content: table ? (
        <FieldsTab problems={problems} formats={formats} />
      ) : (
        <Notice tone="danger" title={`The table ${definition.target} is not registered`}>
          Register it under Tables, or choose another target under Options.
        </Notice>
      ),
    },
    table && { id: 'scripts', label: 'Scripts', count: definition.scripts.length, content: <ScriptsTab /> },
    table && !readOnly && { id: 'key', label: 'Key advisor', content: <AdvisorTab state={keyAdvice} /> },
    table && { id: 'guards', label: 'Guards', content: <GuardsTab problems={problems} /> },
    { id: 'options', label: 'Options', content: <OptionsTab {...{ catalog, problems, readOnly }} /> },
    saved && {
      id: 'versions',
      label: 'Versions',
      count: saved.map.version,
      content: (
        <VersionsTab
          key={saved.map.version}
          map={saved.map}
          newest={saved.versions}
          {...{ readOnly, dirty }}
          onRestored={saving.discard}
        />
      ),
    },
  ];

  return (
    <EditorContext value={scope}>
      <Page>
        <div className="top-0 z-20 -mx-4 -my-3 bg-surface px-4 py-3 lg:sticky">
          <EditorHeader {...{ map, data, table, saving, readOnly }} blocker={problems[0]?.message} />
        </div>
        {proposed && <ProposedKeyNotice saved={saving.base.definition} {...{ proposed, readOnly }} dirty={dirty} />}
        {theirs ? (
          <ConflictNotice
            base={saving.base.definition}
            theirs={theirs}
            onTakeTheirs={saving.discard}
            onKeepMine={() => saving.save(theirs.version)}
          />
        ) : (
          <ErrorNotice error={saving.error} />
        )}
        <div className="@container [&_:is(input,select,button)]:scroll-mt-32">
          <div className="grid @4xl:grid-cols-[minmax(0,3fr)_minmax(0,2fr)] grid-cols-1 items-start gap-5">
            <Tabs label="Parts of the map" tabs={tabs.flatMap((tab) => tab || [])} />
            <div className="@4xl:sticky top-28">
              <PreviewPanel
                {...{ importSet, importSets, problems, firstRow }}
                state={preview}
                onFirstRowChange={(row) => setPage({ importSetId, firstRow: row })}
              />
            </div>
          </div>
        </div>
      </Page>
    </EditorContext>
  );
}
