'use client';

import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import { ChangeDiff } from '@/components/runs/change-diff';
import { OutcomeBadge } from '@/components/runs/outcome-badge';
import { formatCount } from '@/components/ui/format';
import type { FieldDiff } from '@/lib/history/field-diffs';
import type { PreviewedRow } from '@/lib/maps/editor-preview';

const SHOWN_AT_FIRST = 8;
const VERBS = { insert: 'Also inserts into', update: 'Also updates', delete: 'Also deletes from' };

export function PreviewRow({ row: { outcome, label, diffs, sideEffects } }: { row: PreviewedRow }): ReactNode {
  const sentences = outcome.faults.length > 0 ? outcome.faults.map(({ message }) => message) : [outcome.message ?? ''];
  return (
    <li
      aria-label={`Row ${outcome.row}`}
      className="flex flex-col gap-1.5 border-b px-3 py-2.5 text-xs last:border-b-0"
    >
      <div className="flex items-center gap-2">
        <span className="text-muted tabular-nums">{outcome.row}</span>
        <span className="min-w-12 flex-1 truncate font-medium text-sm">{label}</span>
        <span className="*:flex-wrap *:justify-end">
          <OutcomeBadge outcome={outcome} />
        </span>
      </div>
      {[...new Set(sentences)].filter(Boolean).map((sentence) => (
        <p
          key={sentence}
          className={clsx(
            'wrap-anywhere',
            { error: 'text-danger', skipped: 'text-warning' }[outcome.state as string] ?? 'text-muted',
          )}
        >
          {sentence}
        </p>
      ))}
      <Diffs diffs={diffs} />
      {sideEffects.map((effect) => (
        <div key={effect.id} className="flex flex-col gap-1 border-l-2 pl-2">
          <p className="font-medium">
            {VERBS[effect.kind]} {effect.target}
          </p>
          <Diffs diffs={effect.diffs} />
        </div>
      ))}
    </li>
  );
}

function Diffs({ diffs }: { diffs: FieldDiff[] }): ReactNode {
  const [showAll, setShowAll] = useState(false);
  if (diffs.length === 0) return null;
  const shown = showAll || diffs.length <= SHOWN_AT_FIRST + 2 ? diffs : diffs.slice(0, SHOWN_AT_FIRST);
  return (
    <>
      <ChangeDiff diffs={shown} />
      {shown.length < diffs.length && (
        <button type="button" className="link self-start" onClick={() => setShowAll(true)}>
          Show {formatCount(diffs.length - shown.length, 'more field')}
        </button>
      )}
    </>
  );
}
