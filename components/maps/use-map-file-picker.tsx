import { type ChangeEvent, type ReactNode, useRef } from 'react';
import { formatBytes } from '@/components/ui/format';
import { toast } from '@/components/ui/toast';

/** Below the megabyte that a server action takes. */
const LARGEST_FILE = 900 * 1024;

/** Render `input` anywhere; `open` asks for a map file and hands over its text. */
export function useMapFilePicker(onText: (text: string) => void): { input: ReactNode; open: () => void } {
  const field = useRef<HTMLInputElement>(null);
  async function read({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const file = target.files?.[0];
    // Cleared, so that choosing the same file again is a change.
    target.value = '';
    if (!file) return;
    if (file.size <= LARGEST_FILE) onText(await file.text());
    else toast(`A map file holds at most ${formatBytes(LARGEST_FILE)}. Is ${file.name} the right file?`, 'danger');
  }
  return {
    input: (
      <input ref={field} hidden type="file" accept=".json,application/json" aria-label="Map file" onChange={read} />
    ),
    open: () => field.current?.click(),
  };
}
