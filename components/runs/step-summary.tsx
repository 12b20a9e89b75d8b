import { GitCompareArrows } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { LinkButton } from '@/components/ui/button';
import { Code } from '@/components/ui/code';
import { CountFilter } from '@/components/ui/count-filter';
import { DescriptionList } from '@/components/ui/description-list';
import { LinkTabs } from '@/components/ui/tabs';
import { STATUSES } from '@/components/ui/tones';
import type { RunContext } from '@/lib/history/run-context';
import { COMPLETE_STATUSES } from '@/lib/history/run-status';
import { type ColumnFormats, ROW_STATES } from '@/lib/history/types';
import { tableHref } from '@/lib/targets/table-names';
import { compareHref, runHref } from './run-columns';

export const ROW_FILTERS = [...ROW_STATES, 'flagged', 'missing'] as const;

function Formats({ formats }: { formats: ColumnFormats }): ReactNode {
  return (
    <span className="flex flex-wrap gap-x-3">
      {Object.entries(formats).map(([field, { dateFormat, decimalSeparator }]) => (
        <span key={field}>
          <Code>{field}</Code> {dateFormat ?? `decimal ${decimalSeparator === ',' ? 'comma' : 'point'}`}
        </span>
      ))}
    </span>
  );
}

/** One map's part of a run: what it was, and counts that filter its rows. */
export function StepSummary({
  context: { run, maps, catalog },
  step,
}: {
  context: RunContext;
  step: number;
}): ReactNode {
  const { mapId, mapName, mapVersion, target, counts, formats } = run.steps[step];
  const map = maps[step];
  const keys = map?.definition.fields.filter((field) => field.coalesce).map((field) => field.target);
  const mapHref = `/maps/${mapId}${run.importSetId ? `?importSet=${run.importSetId}` : ''}`;
  const filters = ROW_FILTERS.filter((state) => state !== 'missing' || map?.definition.missing || counts.missing);
  const facts = [
    {
      label: 'Map',
      value: (
        <>
          {map ? (
            <Link className="link" href={mapHref}>
              {mapName}
            </Link>
          ) : (
            mapName
          )}
          , version {mapVersion}
          {map?.newestVersion !== mapVersion && (
            <span className="text-muted"> ({map ? `now at ${map.newestVersion}` : 'since deleted'})</span>
          )}
        </>
      ),
    },
    {
      label: 'Into',
      value: catalog[target] ? (
        <Link className="link" href={tableHref(target)}>
          {target}
        </Link>
      ) : (
        target
      ),
    },
    keys && { label: 'Key', value: keys.length ? <Code>{keys.join(' + ')}</Code> : 'None: every row is inserted' },
    Object.keys(formats).length > 0 && { label: 'Formats read from the file', value: <Formats formats={formats} /> },
  ];
  return (
    <>
      {run.steps.length > 1 && (
        <LinkTabs
          label="Maps"
          tabs={run.steps.map((each) => ({
            label: `${each.step + 1}. ${each.mapName}`,
            href: `${runHref(run)}?step=${each.step + 1}`,
            active: each.step === step,
          }))}
        />
      )}
      <div className="flex flex-wrap items-end justify-between gap-3">
        <DescriptionList inline items={facts.flatMap((fact) => fact || [])} />
        {COMPLETE_STATUSES.includes(run.status) && (
          <LinkButton size="sm" prefetch={false} href={`${compareHref(run)}${step ? `?step=${step + 1}` : ''}`}>
            <GitCompareArrows /> Compare with another run
          </LinkButton>
        )}
      </div>
      <CountFilter
        label="Rows by state"
        param="state"
        items={[
          { value: null, label: 'All rows', count: ROW_STATES.reduce((sum, state) => sum + counts[state], 0) },
          ...filters.map((state) => ({ value: state, ...STATUSES[state], count: counts[state] })),
        ]}
      />
    </>
  );
}
