import type { ReactNode } from 'react';
import { Notice } from '@/components/ui/notice';

/** What the reader passed over, or was in doubt about. */
export function ReadingNotes({ notes, actions }: { notes: string[] | undefined; actions?: ReactNode }): ReactNode {
  if (!notes?.length) return null;
  return (
    <Notice tone="neutral" actions={actions}>
      {notes.map((note, position) => (
        <p key={position}>{note}</p>
      ))}
    </Notice>
  );
}
