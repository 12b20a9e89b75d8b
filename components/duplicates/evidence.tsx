import Link from 'next/link';
import type { ReactNode } from 'react';
import { VisibleText } from '@/components/staging/visible-text';
import { Badge } from '@/components/ui/badge';
import { LinkButton } from '@/components/ui/button';
import { formatNumber } from '@/components/ui/format';
import type { Tone } from '@/components/ui/tones';
import type { StoredFinding } from '@/lib/history/duplicates/read-findings';
import type { FieldComparison } from '@/lib/history/duplicates/types';
import { recordHref } from '@/lib/targets/table-names';
import { duplicatesHref, FINDING_STATES } from './wording';

/** The map's part of a run that a finding belongs to. */
export interface FindingScope {
  runId: number;
  step: number;
  table: string;
  /** Whether the run's inserts are in the table. */
  isApplied: boolean;
}

export function FindingBadge({ finding }: { finding: StoredFinding }): ReactNode {
  const { label, tone } = FINDING_STATES[finding.repairRunId ? 'repaired' : finding.certainty];
  return <Badge tone={tone}>{label}</Badge>;
}

function Comparisons({ items, label, tone }: { items: FieldComparison[]; label: string; tone: Tone }): ReactNode {
  return items.map(({ field, original, inserted }) => (
    <tr key={field} className="border-t align-baseline *:px-2 *:py-1.5">
      <th scope="row" className="text-left font-mono font-normal text-muted text-xs">
        {field}
      </th>
      {[original, inserted].map((text, side) => (
        <td key={side} className="wrap-anywhere">
          {text ? <VisibleText text={text} /> : <span className="text-muted italic">empty</span>}
        </td>
      ))}
      <td className="text-right">
        <Badge tone={tone}>{label}</Badge>
      </td>
    </tr>
  ));
}

/** An insert beside the record that it resembles. */
export function Evidence({ finding, scope }: { finding: StoredFinding; scope: FindingScope }): ReactNode {
  const { runId, step, table, isApplied } = scope;
  const { originalName, originalRow, bothInFile, key, keyChange, agreeing, differing, others } = finding.resemblance;
  const linked = (href: string, text: string) => (
    <Link className="link" href={href} prefetch={false}>
      {text}
    </Link>
  );
  return (
    <div className="space-y-2.5">
      <p>
        <FindingBadge finding={finding} /> {finding.repairRunId ? 'into' : 'of'}{' '}
        {originalRow && !isApplied ? originalName : linked(recordHref(table, finding.originalId), originalName)}
        {originalRow && (
          <>
            , which {linked(`/runs/${runId}?step=${step + 1}&row=${originalRow}`, `row ${formatNumber(originalRow)}`)}{' '}
            of this file inserted
          </>
        )}
        {keyChange ? `: ${keyChange}.` : '. The map has no key to match on.'}
      </p>
      <div className="overflow-clip rounded-lg border">
        <table aria-label="Evidence" className="w-full">
          <thead className="bg-subtle text-left text-muted text-xs">
            <tr className="*:px-2 *:py-1.5 *:font-medium">
              <th scope="col">Field</th>
              <th scope="col">Original</th>
              <th scope="col">Inserted</th>
              <th scope="col">
                <span className="sr-only">Finding</span>
              </th>
            </tr>
          </thead>
          <tbody>
            <Comparisons items={key} label="Key" tone="warning" />
            <Comparisons items={agreeing} label="Same" tone="success" />
            <Comparisons items={differing} label="Differs" tone="neutral" />
          </tbody>
        </table>
      </div>
      {bothInFile && !originalRow && (
        <p className="text-muted">Another row of this file matched the original, so the source lists both.</p>
      )}
      {others.length > 0 && (
        <p>
          It also resembles{' '}
          {others.map(({ id, name }, at) => (
            <span key={id}>
              {at > 0 && ', '}
              {linked(recordHref(table, id), `${name} (#${id})`)}
            </span>
          ))}
          .
        </p>
      )}
      {isApplied && (
        <p className="flex flex-wrap items-center gap-3">
          {finding.repairRunId ? (
            linked(`/runs/${finding.repairRunId}`, `See the repair, run ${finding.repairRunId}`)
          ) : (
            <LinkButton
              size="sm"
              href={`${duplicatesHref(runId, step, '/repair')}&only=${finding.row}`}
              prefetch={false}
            >
              Preview its repair
            </LinkButton>
          )}
          {linked(recordHref(table, finding.recordId), 'Open the duplicate')}
        </p>
      )}
    </div>
  );
}
