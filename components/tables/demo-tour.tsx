import Link from 'next/link';
import type { ReactNode } from 'react';
import { SimpleTable } from '@/components/data-table/simple-table';
import { RunButtons } from '@/components/runs/run-buttons';
import { Badge } from '@/components/ui/badge';
import { LinkButton } from '@/components/ui/button';
import { Panel } from '@/components/ui/panel';
import { DEMO_FILE, DEMO_HEADERS, DEMO_ROWS } from '@/lib/demo/demo-feed';
import type { Demo } from '@/lib/demo/find-demo';
import { tableHref } from '@/lib/targets/table-names';
import { LoadDemoButton } from './load-demo-button';

interface DemoTourProps {
  importSetId: number;
  lessons: Demo['lessons'];
  isAdmin: boolean;
}

export function DemoTour({ importSetId, lessons, isAdmin }: DemoTourProps): ReactNode {
  return (
    <>
      <Panel
        flush
        title={DEMO_FILE}
        description="It loads into sys_user, which starts with Ida, Omar, Lin and a service account that has no address."
        actions={
          <>
            <LinkButton size="sm" href={`/import-sets/${importSetId}`}>
              Open the import set
            </LinkButton>
            <LinkButton size="sm" href={tableHref('sys_user')}>
              See the users
            </LinkButton>
          </>
        }
      >
        <SimpleTable
          label="The feed"
          rows={DEMO_ROWS}
          rowId={({ cells }) => cells[0]}
          columns={[
            { id: 'row', header: 'Row', className: 'w-12 text-muted', cell: (row) => DEMO_ROWS.indexOf(row) + 1 },
            ...DEMO_HEADERS.map((header, index) => ({
              id: header,
              header,
              cell: (row: (typeof DEMO_ROWS)[0]) => row.cells[index],
            })),
            { id: 'catch', header: 'The catch', className: 'text-muted', cell: (row) => row.catch },
          ]}
        />
      </Panel>
      <ol className="grid gap-4 lg:grid-cols-3">
        {lessons.map(({ title, explanation, sound, saved, map }) => (
          <li key={title} className="flex flex-col items-start gap-2 rounded-lg border bg-surface p-4">
            <Badge tone={sound ? 'success' : 'warning'}>{sound ? 'Recommended' : 'Risky'}</Badge>
            <h2 className="font-semibold text-base">{title}</h2>
            <p className="flex-1 text-muted">{explanation}</p>
            {saved ? (
              <Link className="link" href={`/maps/${saved.id}?importSet=${importSetId}`}>
                {map.name}
              </Link>
            ) : (
              <p className="text-muted">This map has been renamed or deleted.</p>
            )}
            {isAdmin && (
              <div className="mt-2 flex gap-2">
                {saved ? <RunButtons importSetId={importSetId} mapIds={[saved.id]} quiet /> : <LoadDemoButton />}
              </div>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}
