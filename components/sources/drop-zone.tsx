'use client';

import clsx from 'clsx';
import { FileUp } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { Button } from '@/components/ui/button';
import { formatBytes } from '@/components/ui/format';
import { ErrorNotice } from '@/components/ui/notice';
import { Progress } from '@/components/ui/progress';
import { MAX_UPLOAD_GB } from '@/lib/connectors/upload/limits';
import { type SentFile, useUpload } from './use-upload';

interface DropZoneProps {
  title: string;
  /** A tall zone, for a page that has nothing else to show. */
  large?: boolean;
  /** What is being done with the file that was sent, and what came of it. */
  busy: string | null;
  error: string | null;
  onSent: (file: SentFile) => void;
  /** Controls beside the button. */
  children?: ReactNode;
}

/** Takes a file that is chosen, or dropped anywhere on the page, and uploads it. */
export function DropZone({ title, large, busy, error, onSent, children }: DropZoneProps): ReactNode {
  const upload = useUpload(onSent);
  const picker = useRef<HTMLInputElement>(null);
  const dragging = useFileDrag((files) => busy || upload.start(files));
  const { progress } = upload;
  return (
    <div className="flex flex-col gap-2">
      <div
        className={clsx(
          'flex items-center gap-x-4 gap-y-3 rounded-lg border border-dashed px-4 py-3',
          large ? 'min-h-60 flex-col justify-center text-center' : 'min-h-18 flex-wrap',
          dragging ? 'border-accent bg-accent-soft' : 'border-line-strong bg-surface',
        )}
      >
        <div className="grid size-10 shrink-0 place-items-center rounded-lg bg-accent-soft text-accent">
          <FileUp className="size-5" />
        </div>
        <div className={clsx('min-w-0', large ? 'w-full max-w-md' : 'flex-1 basis-56')}>
          <p role="status" className="truncate font-semibold">
            {progress ? `Uploading ${progress.name}` : (busy ?? title)}
          </p>
          {progress || busy ? (
            <Progress label="Upload" value={progress?.sent} max={progress?.size} className="mt-2" />
          ) : (
            <p className="text-muted">
              CSV or other text, Excel, XML or JSON, zipped or not, up to {MAX_UPLOAD_GB} GB.
            </p>
          )}
        </div>
        {progress && (
          <>
            <span className="text-muted tabular-nums">
              {formatBytes(progress.sent)} of {formatBytes(progress.size)}
            </span>
            <Button onClick={upload.cancel}>Cancel</Button>
          </>
        )}
        {!progress && !busy && (
          <>
            {children}
            <Button variant="primary" onClick={() => picker.current?.click()}>
              Choose a file
            </Button>
          </>
        )}
        <input
          ref={picker}
          type="file"
          hidden
          aria-label="File to upload"
          onChange={({ target }) => {
            upload.start(target.files);
            // So that choosing the same file again counts as a change.
            target.value = '';
          }}
        />
      </div>
      {!progress && <ErrorNotice error={upload.error ?? error} />}
    </div>
  );
}

// On the whole window, because a browser opens a file that misses the zone, in place of the console.
function useFileDrag(onFiles: (files: FileList) => void): boolean {
  const [dragging, setDragging] = useState(false);
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setDragging(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
    if (event.type === 'drop') onFiles(event.dataTransfer.files);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return dragging;
}
