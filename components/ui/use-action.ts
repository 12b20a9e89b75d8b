import { unstable_rethrow } from 'next/navigation';
import { useRef, useState, useTransition } from 'react';
import type { ActionResult } from '@/app/_lib/action-result';
import { toast } from './toast';

interface ActionOptions<Data> {
  onSuccess?: (data: Data) => void;
  /** Shown as a toast. */
  success?: string;
  /** Set it when you show `error` yourself; otherwise a failure is a toast. */
  inlineError?: boolean;
}

interface ActionState<Input> {
  run: (input: Input) => void;
  pending: boolean;
  error: string | null;
}

const UNREACHABLE = 'Rowgate did not answer. Check your connection, or reload the page, and try again.';

/** Calls a server action, one call at a time, so that a double click does no harm. */
export function useAction<Input, Data>(
  action: (input: Input) => Promise<ActionResult<Data>>,
  { onSuccess, success, inlineError }: ActionOptions<Data> = {},
): ActionState<Input> {
  const [pending, startTransition] = useTransition();
  const [error, setError] = useState<string | null>(null);
  const busy = useRef(false);

  async function call(input: Input): Promise<ActionResult<Data>> {
    try {
      return await action(input);
    } catch (thrown) {
      unstable_rethrow(thrown);
      return { ok: false, code: 'internal', error: UNREACHABLE };
    } finally {
      busy.current = false;
    }
  }

  function run(input: Input): void {
    if (busy.current) return;
    busy.current = true;
    setError(null);
    startTransition(async () => {
      const result = await call(input);
      if (result.ok) {
        if (success) toast(success);
        startTransition(() => onSuccess?.(result.data));
      } else {
        setError(result.error);
        if (!inlineError) toast(result.error, 'danger');
      }
    });
  }

  return { run, pending, error };
}
