import type { ReactNode } from 'react';
import type { KeyCandidate } from '@/lib/maps/advisor/types';
import { describeOnEmpty, describeWeakness } from './wording';

/** What speaks against a key, and what "coalesce on empty" would hit with it. */
export function KeyNotes({ candidate }: { candidate: KeyCandidate }): ReactNode {
  if (!candidate.isMapped) return <p>This column fills no field that can be a key. Map it, and analyse again.</p>;
  const onEmpty = describeOnEmpty(candidate);
  const notes = candidate.weaknesses.map((weakness) => describeWeakness(weakness, candidate));
  return (
    <ul className="space-y-0.5">
      {!notes.length && (
        <li>It is filled in and different in every row{candidate.changes && ', and has not changed between loads'}.</li>
      )}
      {notes.map((note) => (
        <li key={note}>{note}</li>
      ))}
      {onEmpty && (
        <li>
          <span className="font-medium">With “coalesce on empty”:</span> {onEmpty}
        </li>
      )}
    </ul>
  );
}
