import type { ReactNode } from 'react';
import { Notice } from '@/components/ui/notice';
import type { KeyAdvice, KeyCandidate } from '@/lib/maps/advisor/types';
import { KeyNotes } from './key-notes';
import { keyName } from './wording';

interface VerdictProps {
  advice: KeyAdvice;
  current?: KeyCandidate;
  /** The button that applies the recommended key. */
  apply: ReactNode;
}

/** The recommended key, and a warning if the map's own is weak. */
export function Verdict({ advice, current, apply }: VerdictProps): ReactNode {
  const best = advice.recommends ? advice.candidates[0] : undefined;
  return (
    <>
      {best ? (
        <Notice
          tone={best.weaknesses.length ? 'info' : 'success'}
          title={
            best === current
              ? `${keyName(best)} is the best key, and this map uses it`
              : `Recommended: ${keyName(best)}`
          }
          actions={best !== current && apply}
        >
          <KeyNotes candidate={best} />
        </Notice>
      ) : (
        <Notice tone="warning" title="No column or likely pair makes a safe key">
          Map a column that identifies each record, or ask the file’s owner to add one.
        </Notice>
      )}
      {current && current !== best && (
        <Notice
          tone={current.weaknesses.length ? 'warning' : 'neutral'}
          title={`This map’s key, ${keyName(current)}, ${current.weaknesses.length ? 'is weak' : 'also works'}`}
        >
          <KeyNotes candidate={current} />
        </Notice>
      )}
    </>
  );
}
