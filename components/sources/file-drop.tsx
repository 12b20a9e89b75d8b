'use client';

import { type ReactNode, useRef, useState } from 'react';
import { suggestSourcesAction } from '@/app/(console)/sources/actions';
import { useAction } from '@/components/ui/use-action';
import { fileStem } from '@/lib/staging/file-stem';
import type { SourceSuggestion } from '@/lib/staging/suggest-sources';
import { ChooseSourceDialog } from './choose-source-dialog';
import { DropZone } from './drop-zone';
import { discardUpload } from './send-file';
import { useLoadUpload } from './use-load-upload';
import type { SentFile } from './use-upload';

/** Makes a data source of a file, or offers the sources that the file seems to belong to. For admins. */
export function FileDrop({ large }: { large?: boolean }): ReactNode {
  const sent = useRef<SentFile>(null);
  const [choice, setChoice] = useState<{ file: SentFile; suggestions: SourceSuggestion[] } | null>(null);
  const load = useLoadUpload();
  const suggest = useAction(suggestSourcesAction, {
    inlineError: true,
    onSuccess: (suggestions) => {
      const file = sent.current;
      if (file && suggestions.length) setChoice({ file, suggestions });
      else if (file) load.run({ uploadId: file.uploadId, source: fileStem(file.name) });
    },
  });
  return (
    <>
      <DropZone
        title="Drop a file to see its rows"
        large={large}
        busy={suggest.pending || load.pending ? 'Opening the file' : null}
        error={suggest.error ?? load.error}
        onSent={(file) => {
          sent.current = file;
          suggest.run(file.uploadId);
        }}
      />
      {choice && (
        <ChooseSourceDialog
          {...choice}
          onCancel={() => {
            discardUpload(choice.file.uploadId);
            setChoice(null);
          }}
        />
      )}
    </>
  );
}
