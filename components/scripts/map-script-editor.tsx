'use client';

import { Play } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { tryScriptsAction } from '@/app/(console)/scripts/actions';
import { Button } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
import { ErrorNotice } from '@/components/ui/notice';
import { useAction } from '@/components/ui/use-action';
import type { MapDefinition } from '@/lib/maps/schema';
import type { Trial } from '@/lib/scripts/try-scripts';
import type { StagingColumn } from '@/lib/staging/types';
import type { TargetTable } from '@/lib/targets/types';
import { ScriptEditor } from './script-editor';
import type { ScriptKind } from './script-kinds';
import { SnippetMenu } from './snippet-menu';
import { snippetsFor } from './snippets';
import { TrialResult } from './trial-result';

/** The map that a script belongs to, as it stands in its editor. */
export interface ScriptContext {
  importSetId: number | null;
  columns: StagingColumn[];
  table: TargetTable;
  definition: MapDefinition;
  readOnly: boolean;
}

interface MapScriptEditorProps {
  label: string;
  kind: ScriptKind;
  value: string;
  onChange(value: string): void;
  context: ScriptContext;
  fieldIndex?: number;
  placeholder?: string;
}

/** One of a map's scripts, with starters and a trial on a staged row. */
export function MapScriptEditor({ kind, context, fieldIndex, ...editor }: MapScriptEditorProps): ReactNode {
  const { importSetId, columns, table, definition, readOnly } = context;
  const rowId = useId();
  const [row, setRow] = useState('1');
  const [trial, setTrial] = useState<Trial | null>(null);
  const [tried, setTried] = useState('');
  const { run, pending, error } = useAction(tryScriptsAction, { onSuccess: setTrial, inlineError: true });
  const tryIt = () => {
    if (importSetId === null || readOnly || pending) return;
    setTried(editor.value);
    run({ importSetId, definition, row: Number(row), fieldIndex });
  };
  const snippets = snippetsFor(columns, definition).filter((snippet) => snippet.kind === kind);

  return (
    <div className="flex min-w-0 flex-col gap-2">
      <ScriptEditor {...editor} subject={{ kind, columns, table: table.name }} readOnly={readOnly} onSubmit={tryIt} />
      {!readOnly && (
        <div className="flex flex-wrap items-center gap-2">
          {importSetId === null ? (
            <p className="text-muted text-xs">Load a file to try this script on one of its rows.</p>
          ) : (
            <>
              <Button size="sm" pending={pending} onClick={tryIt} title="Ctrl+Enter">
                <Play />
                Try on this row
              </Button>
              <label htmlFor={rowId} className="text-muted text-xs">
                Row
              </label>
              <Input
                id={rowId}
                type="number"
                min={1}
                value={row}
                onChange={(event) => setRow(event.target.value)}
                onKeyDown={(event) => {
                  if (event.key !== 'Enter') return;
                  event.preventDefault();
                  tryIt();
                }}
                className="h-7 w-20 text-xs"
              />
            </>
          )}
          <span className="flex-1" />
          <SnippetMenu snippets={snippets} script={editor.value} onChange={editor.onChange} />
        </div>
      )}
      <ErrorNotice error={error} />
      <div aria-live="polite" className="empty:hidden">
        {trial && !error && <TrialResult trial={trial} isStale={tried !== editor.value} />}
      </div>
    </div>
  );
}
