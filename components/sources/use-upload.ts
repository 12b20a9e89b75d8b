import { useEffect, useRef, useState } from 'react';
import { toast } from '@/components/ui/toast';
import { messageOf } from '@/lib/errors';
import { sendFile } from './send-file';

export interface SentFile {
  uploadId: string;
  name: string;
}

interface UploadState {
  /** Null while nothing is being sent. */
  progress: { name: string; sent: number; size: number } | null;
  error: string | null;
  start: (files: FileList | null) => void;
  cancel: () => void;
}

export function useUpload(onSent: (file: SentFile) => void): UploadState {
  const [progress, setProgress] = useState<UploadState['progress']>(null);
  const [error, setError] = useState<string | null>(null);
  const running = useRef<AbortController | null>(null);

  useEffect(() => {
    const warn = (event: BeforeUnloadEvent) => running.current && event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => {
      window.removeEventListener('beforeunload', warn);
      if (running.current) toast('The upload was cancelled, because you left its page.', 'danger');
      running.current?.abort();
    };
  }, []);

  async function start(files: FileList | null): Promise<void> {
    if (running.current || !files?.length) return;
    if (files.length > 1) return setError('Drop one file at a time. Each becomes an import set of its own.');
    const [file] = files;
    running.current = new AbortController();
    const { signal } = running.current;
    const onProgress = (sent: number) => setProgress({ name: file.name, size: file.size, sent });
    setError(null);
    onProgress(0);
    try {
      onSent({ uploadId: await sendFile(file, { signal, onProgress }), name: file.name });
    } catch (thrown) {
      if (!signal.aborted) setError(messageOf(thrown));
    }
    running.current = null;
    setProgress(null);
  }

  return { progress, error, start, cancel: () => running.current?.abort() };
}
