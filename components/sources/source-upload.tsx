'use client';

import { type ReactNode, useState } from 'react';
import { Checkbox } from '@/components/ui/input';
import { TEST_LOAD_ROWS } from '@/lib/staging/types';
import { DropZone } from './drop-zone';
import { useLoadUpload } from './use-load-upload';

export function SourceUpload({ dataSourceId }: { dataSourceId: number }): ReactNode {
  const [test, setTest] = useState(false);
  const load = useLoadUpload();
  return (
    <DropZone
      title="Drop this source’s next file"
      busy={load.pending ? 'Opening the file' : null}
      error={load.error}
      onSent={({ uploadId }) => load.run({ uploadId, source: dataSourceId, test })}
    >
      <Checkbox
        label={`Test load: only the first ${TEST_LOAD_ROWS} rows`}
        checked={test}
        onChange={(event) => setTest(event.target.checked)}
      />
    </DropZone>
  );
}
