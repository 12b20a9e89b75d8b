import clsx from 'clsx';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FieldDiff, ShownValue } from '@/lib/history/field-diffs';

function Value({ value, className }: { value: ShownValue; className?: string }): ReactNode {
  if (!value?.text) return <span className="text-muted italic">empty</span>;
  return (
    <span title={value.stored && `Stored as ${value.stored}`} className={clsx('whitespace-pre-wrap', className)}>
      {value.text}
    </span>
  );
}

/** One field's change: its old value struck out, where it had one, and its new one. */
export function ValueChange({ diff: { before, after } }: { diff: FieldDiff }): ReactNode {
  if (before === undefined) return <Value value={after ?? null} />;
  return (
    <>
      <del className="no-underline">
        <Value value={before} className="rounded-sm bg-danger-soft px-1 line-through decoration-danger/60" />
      </del>
      {after !== undefined && (
        <>
          <ArrowRight aria-label="becomes" className="mx-1 inline size-3 text-muted" />
          <ins className="no-underline">
            <Value value={after} className="rounded-sm bg-success-soft px-1" />
          </ins>
        </>
      )}
    </>
  );
}

/** A write on one line, for a table's cell. */
export function InlineDiff({ diffs }: { diffs: FieldDiff[] }): ReactNode {
  return diffs.map((diff) => (
    <span key={diff.field} className="mr-4 [&_*]:whitespace-nowrap">
      <span className="mr-1.5 font-mono text-muted text-xs">{diff.field}</span>
      <ValueChange diff={diff} />
    </span>
  ));
}

/** A write, field by field. `fieldDiffs` makes the list from a `Change`. */
export function ChangeDiff({ diffs }: { diffs: FieldDiff[] }): ReactNode {
  return (
    <dl className="grid grid-cols-[fit-content(40%)_minmax(0,1fr)] items-baseline gap-x-6 gap-y-1.5">
      {diffs.map((diff) => (
        <div key={diff.field} className="contents">
          <dt className="wrap-anywhere min-w-24 font-mono text-muted text-xs">{diff.field}</dt>
          <dd className="wrap-anywhere">
            <ValueChange diff={diff} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
