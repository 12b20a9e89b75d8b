import { useEffect, useState } from 'react';
import { type SearchEvent, type Searched, SHORTEST_SEARCH } from '@/lib/search/types';

const TYPING_PAUSE_MS = 300;
const BROKEN_OFF = 'The search broke off, so these results are incomplete. Search again.';

export interface SearchState {
  places: number;
  searched: Searched[];
  /** Null until the search has ended. */
  cleanedUpRuns: number | null;
  error: string | null;
}

const BEGINNING: SearchState = { places: 0, searched: [], cleanedUpRuns: null, error: null };

function apply(state: SearchState, event: SearchEvent): SearchState {
  if (event.type === 'begun') return { ...state, places: event.places };
  if (event.type === 'ended') return { ...state, cleanedUpRuns: event.cleanedUpRuns };
  return { ...state, searched: [...state.searched, event] };
}

async function follow(url: string, signal: AbortSignal, show: (state: SearchState) => void): Promise<void> {
  let state = BEGINNING;
  let error = BROKEN_OFF;
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) error = (await response.json()).error;
    const reader = response.ok ? response.body?.pipeThrough(new TextDecoderStream()).getReader() : undefined;
    let rest = '';
    for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) {
      const lines = (rest + piece.value).split('\n');
      rest = lines.pop() ?? '';
      state = lines.map((line) => JSON.parse(line)).reduce(apply, state);
      if (!signal.aborted) show(state);
    }
  } catch {
    // However it failed, the search has not ended, which is reported below.
  }
  if (state.cleanedUpRuns === null && !signal.aborted) show({ ...state, error });
}

/** The results so far, or null while there is too little to search for. */
export function useSearch(text: string, time: 'usual' | 'longer'): SearchState | null {
  const q = text.trim();
  const url = q.length < SHORTEST_SEARCH ? null : `/api/search?${new URLSearchParams({ q, time })}`;
  const [latest, setLatest] = useState<{ url: string; state: SearchState }>();
  useEffect(() => {
    if (!url) return;
    const request = new AbortController();
    const timer = setTimeout(() => follow(url, request.signal, (state) => setLatest({ url, state })), TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [url]);
  return url ? (latest?.url === url ? latest.state : BEGINNING) : null;
}
