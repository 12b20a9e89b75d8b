import type { ReactNode } from 'react';
import { Panel } from '@/components/ui/panel';
import type { ImportSet } from '@/db/schema/staging';
import { describeReading } from '@/lib/formats/describe-reading';
import { ReadingEditor } from './reading-editor';
import { ReadingNotes } from './reading-notes';

export function ReadingTab({
  set,
  canManage,
  hasRuns,
}: {
  set: ImportSet;
  canManage: boolean;
  hasRuns: boolean;
}): ReactNode {
  if (canManage && set.uploadId && set.dataSourceId) {
    return (
      <ReadingEditor
        key={set.id}
        importSetId={set.id}
        loadedWith={set.readOptions}
        loadedAs={set.reading}
        failure={set.message}
        hasRuns={hasRuns}
      />
    );
  }
  if (!set.reading) return null;
  return (
    <>
      <Panel title="How the file was read">
        <p>{describeReading(set.reading)}.</p>
        <p className="mt-1 text-muted">
          {canManage
            ? 'This file is not stored. To try other settings, upload it to its data source.'
            : 'An admin can change this.'}
        </p>
      </Panel>
      <ReadingNotes notes={set.reading.notes} />
    </>
  );
}
