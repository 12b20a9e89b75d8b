import { useEffect, useState } from 'react';
import type { Failure } from '@/app/_lib/action-result';
import type { ColumnFormats } from '@/lib/history/types';
import type { EditorPreview } from '@/lib/maps/editor-preview';
import type { MapDefinition } from '@/lib/maps/schema';

const TYPING_PAUSE_MS = 100;

export interface PreviewRequest {
  importSetId: number;
  firstRow: number;
  definition: MapDefinition;
  /** For a person who may not edit: the saved map is previewed in place of `definition`. */
  savedMapId?: number;
}

type PreviewReply = EditorPreview & { failure?: string };

export interface PreviewState {
  /** The last reply, which stays on screen until the next. */
  shown?: { request: PreviewRequest; preview: PreviewReply };
  /** Whether the reply is for something other than what is now asked. */
  stale: boolean;
  retry(): void;
}

async function fetchPreview(request: PreviewRequest, signal: AbortSignal): Promise<PreviewReply> {
  const failed = (failure: string) => ({ failure, problems: [], rows: [], formats: {} });
  const { savedMapId, importSetId, firstRow } = request;
  try {
    const response = await (savedMapId === undefined
      ? fetch('/api/maps/preview', {
          method: 'POST',
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify(request),
          signal,
        })
      : fetch(`/api/maps/${savedMapId}/preview?importSetId=${importSetId}&firstRow=${firstRow}`, { signal }));
    const reply = await response.json();
    return response.ok ? reply : failed((reply as Failure).error);
  } catch {
    return failed('Rowgate did not answer. Check your connection.');
  }
}

/** Previews the map after each pause in editing. A reply to an earlier edit is dropped. */
export function usePreview(request: PreviewRequest | null): PreviewState {
  const wanted = request && JSON.stringify(request);
  const [reply, setReply] = useState<{ asked: string; request: PreviewRequest; preview: PreviewReply }>();
  const answered = reply?.asked === wanted;

  useEffect(() => {
    if (!wanted || answered) return;
    const superseded = new AbortController();
    const timer = setTimeout(async () => {
      const sent = JSON.parse(wanted);
      const preview = await fetchPreview(sent, superseded.signal);
      if (!superseded.signal.aborted) setReply({ asked: wanted, request: sent, preview });
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      superseded.abort();
    };
  }, [wanted, answered]);

  return { shown: reply, stale: !answered, retry: () => setReply((last) => last && { ...last, asked: '' }) };
}

/** The formats that the preview settled on, for the field maps that still read the same column of the same set. */
export function shownFormats(
  { shown }: PreviewState,
  importSetId: number | undefined,
  { fields }: MapDefinition,
): ColumnFormats {
  if (!shown || shown.request.importSetId !== importSetId) return {};
  const sourceThen = new Map(shown.request.definition.fields.map(({ target, source }) => [target, source]));
  const same = new Set(
    fields.filter(({ source, target }) => source && sourceThen.get(target) === source).map(({ target }) => target),
  );
  return Object.fromEntries(Object.entries(shown.preview.formats).filter(([target]) => same.has(target)));
}
