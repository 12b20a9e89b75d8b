'use client';

import clsx from 'clsx';
import { ChevronRight, KeyRound } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import { formatNumber } from '@/components/ui/format';
import type { KeyAdvice, KeyCandidate, Spread } from '@/lib/maps/advisor/types';
import { KeyNotes } from './key-notes';
import { formatShare, keyName } from './wording';

const HEADERS = [
  ['Unique', 'in file'],
  ['Blank', 'in file'],
  ['Unique', 'in table'],
  ['Blank', 'in table'],
  ['Rows that', 'match'],
  ['Changed', 'by loads'],
  ['Has an', 'index'],
];

/** A figure, and whether it speaks against the key. */
type Figure = [text: string, isBad?: boolean];

const NONE: Figure = ['—'];

function spread({ distinct, filled, blank }: Spread, total: number): Figure[] {
  return [
    [formatShare(distinct, filled), distinct < filled],
    [formatShare(blank, total), blank > 0],
  ];
}

function figuresOf(candidate: KeyCandidate, { rows, records }: KeyAdvice): Figure[] {
  const { file, table, matches, changes, indexed, isMapped, weaknesses } = candidate;
  const changed: Figure = changes ? [formatShare(changes.changed, changes.compared), changes.changed > 0] : NONE;
  if (!isMapped) return [...spread(file, rows), NONE, NONE, NONE, changed, NONE];
  const matched: Figure = [formatNumber(matches.rows), weaknesses.some(({ kind }) => kind === 'misses')];
  return [...spread(file, rows), ...spread(table, records), matched, changed, [indexed ? 'Yes' : 'No']];
}

interface CandidatesTableProps {
  advice: KeyAdvice;
  current?: KeyCandidate;
  applyButton(candidate: KeyCandidate): ReactNode;
}

export function CandidatesTable({ advice, current, applyButton }: CandidatesTableProps): ReactNode {
  const [opened, setOpened] = useState<KeyCandidate>();
  return (
    <div className="isolate overflow-x-auto">
      <table aria-label="Possible keys" className="table-grid [&_:is(td,th)]:px-2">
        <thead>
          <tr>
            <th scope="col">Key, best first</th>
            {HEADERS.map(([first, second]) => (
              <th key={first + second} scope="col" className="py-1.5 text-right">
                {first} <span className="block">{second}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {advice.candidates.map((candidate, position) => (
            <Fragment key={position}>
              <tr className="relative hover:bg-subtle">
                <td className="whitespace-normal">
                  <button
                    type="button"
                    aria-expanded={opened === candidate}
                    onClick={() => setOpened(opened === candidate ? undefined : candidate)}
                    className="flex items-center gap-1 text-left font-mono text-xs after:absolute after:inset-0"
                  >
                    <ChevronRight className={clsx('size-3.5 text-muted', opened === candidate && 'rotate-90')} />
                    <span className={clsx(!candidate.isMapped && 'text-muted')}>{keyName(candidate)}</span>
                    {candidate === current && (
                      <KeyRound role="img" aria-label="(this map’s key)" className="size-3.5 text-accent" />
                    )}
                  </button>
                </td>
                {figuresOf(candidate, advice).map(([text, isBad], at) => (
                  <td key={at} className={clsx('text-right tabular-nums', isBad && 'text-warning')}>
                    {text}
                  </td>
                ))}
              </tr>
              {opened === candidate && (
                <tr>
                  <td colSpan={HEADERS.length + 1} className="whitespace-normal bg-subtle">
                    <div className="flex items-center justify-between gap-4 py-1 pl-4.5">
                      <KeyNotes candidate={candidate} />
                      {candidate.isMapped && candidate !== current && applyButton(candidate)}
                    </div>
                  </td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
    </div>
  );
}
