import { useEffect, useState } from 'react';
import { previewReadingAction } from '@/app/(console)/import-sets/actions';
import type { ReadOptions } from '@/lib/formats/read-options';
import type { Reading } from '@/lib/formats/types';
import type { ReadingPreview } from '@/lib/staging/preview-reading';

const TYPING_PAUSE_MS = 150;

interface PreviewState {
  preview: ReadingPreview | null;
  /** The latest that was worked out, so that its choices stay on offer after a setting that fails. */
  reading: Reading | null;
  stale: boolean;
}

export function useReadingPreview(importSetId: number, options: ReadOptions, loadedAs: Reading | null): PreviewState {
  const [shown, setShown] = useState<{ options?: ReadOptions } & Omit<PreviewState, 'stale'>>({
    preview: null,
    reading: loadedAs,
  });
  useEffect(() => {
    let superseded = false;
    const timer = setTimeout(async () => {
      const preview = await ask(importSetId, options);
      if (!superseded) setShown((last) => ({ options, preview, reading: preview.reading ?? last.reading }));
    }, TYPING_PAUSE_MS);
    return () => {
      superseded = true;
      clearTimeout(timer);
    };
  }, [importSetId, options]);
  return { ...shown, stale: shown.options !== options };
}

async function ask(importSetId: number, options: ReadOptions): Promise<ReadingPreview> {
  const result = await previewReadingAction({ importSetId, options }).catch(() => null);
  if (result?.ok) return result.data;
  return {
    reading: null,
    columns: [],
    rows: [],
    problem: result?.error ?? 'Rowgate did not answer. Check your connection.',
  };
}
