import { useEffect, useState } from 'react';
import type { Failure } from '@/app/_lib/action-result';
import type { KeyAdvice } from '@/lib/maps/advisor/types';
import type { MapDefinition } from '@/lib/maps/schema';

export interface KeyAdviceState {
  advice?: KeyAdvice;
  error?: string;
  pending: boolean;
  /** Whether the import set or the field maps have changed since the advice was asked for. */
  stale: boolean;
  analyse(): void;
  stop(): void;
}

type Reply = Pick<KeyAdviceState, 'advice' | 'error'>;

async function fetchAdvice(body: string, signal: AbortSignal): Promise<Reply> {
  try {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch('/api/maps/key-advice', { method: 'POST', headers, body, signal });
    const reply = await response.json();
    return response.ok ? { advice: reply } : { error: (reply as Failure).error };
  } catch {
    return { error: 'Rowgate did not answer. Check your connection.' };
  }
}

/** Kept by the editor rather than by the tab, so that the work goes on while another tab is shown. */
export function useKeyAdvice(importSetId: number | null, definition: MapDefinition): KeyAdviceState {
  const [asked, setAsked] = useState<{ body: string; subject: string }>();
  const [reply, setReply] = useState<Reply & { subject: string }>();
  const { target, nullValue, fields } = definition;
  const readings = fields.map((each) => [
    each.source,
    each.target,
    each.caseSensitive,
    each.referenceField,
    each.values,
  ]);
  const subject = JSON.stringify([importSetId, target, nullValue, readings]);

  useEffect(() => {
    if (!asked) return;
    const stopped = new AbortController();
    void fetchAdvice(asked.body, stopped.signal).then((answer) => {
      if (stopped.signal.aborted) return;
      setReply({ ...answer, subject: asked.subject });
      setAsked(undefined);
    });
    return () => stopped.abort();
  }, [asked]);

  return {
    advice: reply?.advice,
    error: reply?.error,
    pending: asked !== undefined,
    stale: reply?.subject !== subject,
    analyse: () => setAsked({ body: JSON.stringify({ importSetId, definition }), subject }),
    stop: () => setAsked(undefined),
  };
}
