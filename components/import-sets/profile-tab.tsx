import Link from 'next/link';
import { type ReactNode, Suspense } from 'react';
import type { Column } from '@/components/data-table/column';
import { SimpleTable } from '@/components/data-table/simple-table';
import { VisibleText } from '@/components/staging/visible-text';
import { Badge } from '@/components/ui/badge';
import { formatCount, formatNumber } from '@/components/ui/format';
import { Panel } from '@/components/ui/panel';
import { Progress } from '@/components/ui/progress';
import type { ImportSet } from '@/db/schema/staging';
import { SAMPLE_LENGTH } from '@/lib/staging/column-profiler';
import { profileImportSet } from '@/lib/staging/profile-import-set';
import type { ColumnProfile } from '@/lib/staging/types';
import { filteredRowsHref } from './column-filter-param';

export function ProfileTab({ set }: { set: ImportSet }): ReactNode {
  const counting = (
    <Panel>
      <p className="mb-2 text-muted">Counting the values in {formatCount(set.rowCount, 'row')}. This is done once.</p>
      <Progress label="Counting values" />
    </Panel>
  );
  return (
    <Suspense fallback={counting}>
      <Profile set={set} />
    </Suspense>
  );
}

async function Profile({ set }: { set: ImportSet }): Promise<ReactNode> {
  const profiles = await profileImportSet(set);
  const labels = new Map(set.columns.map(({ name, label }) => [name, label]));
  const columns: Column<ColumnProfile>[] = [
    { id: 'label', header: 'Header', className: 'font-medium', cell: ({ name }) => labels.get(name) },
    { id: 'name', header: 'Name', mono: true, className: 'text-muted', cell: ({ name }) => name },
    { id: 'empty', header: 'Empty', align: 'right', cell: (profile) => <Empty set={set} profile={profile} /> },
    { id: 'distinct', header: 'Distinct', align: 'right', cell: (profile) => <Distinct set={set} profile={profile} /> },
    { id: 'longest', header: 'Longest', align: 'right', cell: ({ longest }) => formatNumber(longest) },
    {
      id: 'samples',
      header: 'Values',
      wrap: true,
      className: 'w-1/2',
      cell: (profile) => <Samples set={set} profile={profile} />,
    },
  ];
  return (
    <div className="flex flex-col gap-2">
      <Panel flush>
        <SimpleTable label="Column profiles" columns={columns} rows={profiles} rowId={({ name }) => name} />
      </Panel>
      <p className="text-muted text-xs">
        Counted over all {formatCount(set.rowCount, 'row')}, exactly as staged. Choose a value to see its rows.
        {profiles.some((profile) => profile.distinctIsEstimate) &&
          ' A figure with “about” is an estimate, usually within 2%, and that column’s values are taken from its early rows.'}
      </p>
    </div>
  );
}

interface CellProps {
  set: ImportSet;
  profile: ColumnProfile;
}

function Empty({ set, profile: { name, empty } }: CellProps): ReactNode {
  if (!empty) return <span className="text-muted">0</span>;
  const percent = Math.floor((100 * empty) / set.rowCount);
  return (
    <Link href={filteredRowsHref(set.id, { column: name, test: 'empty', value: '' })} prefetch={false} className="link">
      {formatNumber(empty)} ({percent || '<1'}%)
    </Link>
  );
}

function Distinct({ set, profile: { distinct, distinctIsEstimate } }: CellProps): ReactNode {
  if (distinctIsEstimate) return `about ${formatNumber(Number(distinct.toPrecision(2)))}`;
  return (
    <>
      {distinct === set.rowCount && distinct > 1 && (
        <Badge tone="success" className="mr-2">
          Unique
        </Badge>
      )}
      {formatNumber(distinct)}
    </>
  );
}

function Samples({ set, profile: { name, samples } }: CellProps): ReactNode {
  return (
    <span className="flex flex-wrap gap-1">
      {samples.map(({ text, count }, position) => (
        <Link
          key={position}
          href={filteredRowsHref(set.id, {
            column: name,
            test: text.length < SAMPLE_LENGTH ? 'is' : 'contains',
            value: text,
          })}
          prefetch={false}
          title={text}
          className="flex h-6 max-w-56 items-center gap-1.5 whitespace-nowrap rounded border px-1.5 text-xs hover:bg-hover"
        >
          <span className="truncate">
            <VisibleText text={text} />
          </span>
          {count !== null && count > 1 && <span className="text-muted tabular-nums">×{formatNumber(count)}</span>}
        </Link>
      ))}
    </span>
  );
}
