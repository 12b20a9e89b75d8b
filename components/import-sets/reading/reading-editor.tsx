'use client';

import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import { SimpleTable } from '@/components/data-table/simple-table';
import { cellColumns, numberColumn } from '@/components/staging/staged-cell';
import { Button } from '@/components/ui/button';
import { formatCount } from '@/components/ui/format';
import { ErrorNotice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { Progress } from '@/components/ui/progress';
import type { ReadOptions } from '@/lib/formats/read-options';
import type { Reading } from '@/lib/formats/types';
import { TEST_LOAD_ROWS } from '@/lib/staging/types';
import { useReload } from '../use-reload';
import { ReadingNotes } from './reading-notes';
import { ReadingSettings } from './reading-settings';
import { useReadingPreview } from './use-reading-preview';

interface ReadingEditorProps {
  importSetId: number;
  loadedWith: ReadOptions;
  loadedAs: Reading | null;
  /** Why the load failed, which the page already says. */
  failure: string | null;
  hasRuns: boolean;
}

/** The settings that a file is read with, beside the rows that they give. */
export function ReadingEditor({ importSetId, loadedWith, loadedAs, failure, hasRuns }: ReadingEditorProps): ReactNode {
  const [options, setOptions] = useState(loadedWith);
  const { preview, reading, stale } = useReadingPreview(importSetId, options, loadedAs);
  const { run, pending } = useReload();
  return (
    <div
      className={clsx(
        'grid items-start gap-4',
        options.script ? 'lg:grid-cols-[30rem_1fr]' : 'lg:grid-cols-[19rem_1fr]',
      )}
    >
      <Panel title="Settings">
        <ReadingSettings options={options} reading={reading} onChange={setOptions} />
        <div className="mt-4 flex flex-wrap gap-2">
          <Button variant="primary" pending={pending} onClick={() => run({ importSetId, options })}>
            Save and load again
          </Button>
          <Button
            disabled={pending}
            title={`Save, and load only the first ${TEST_LOAD_ROWS} rows`}
            onClick={() => run({ importSetId, options, test: true })}
          >
            Test load
          </Button>
        </div>
        <p className="mt-2 text-muted text-xs">
          Later files of this data source are read the same way.{' '}
          {hasRuns
            ? 'This import set stays, with its runs, and a new one is made.'
            : 'A new import set replaces this one.'}
        </p>
      </Panel>
      <div className="flex min-w-0 flex-col gap-3">
        {preview?.problem !== failure && <ErrorNotice error={preview?.problem} />}
        <ReadingNotes notes={preview?.reading?.notes} />
        <Panel
          flush
          title="Preview"
          description={
            preview
              ? `${formatCount(preview.columns.length, 'column')}, from the start of the file`
              : 'Reading the file'
          }
          actions={stale && <Progress label="Reading the file" className="w-24" />}
        >
          <SimpleTable
            label="Preview"
            columns={[
              numberColumn('line', 'Line'),
              ...cellColumns(preview?.columns ?? []).filter(({ hidden }) => !hidden),
            ]}
            rows={preview?.rows ?? []}
            rowId={({ row }) => row}
            empty={
              <p className="px-3 py-12 text-center text-muted">
                {preview && 'No rows can be read with these settings.'}
              </p>
            }
          />
        </Panel>
      </div>
    </div>
  );
}
