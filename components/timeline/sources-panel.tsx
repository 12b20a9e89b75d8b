import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { DescriptionList } from '@/components/ui/description-list';
import { formatCount } from '@/components/ui/format';
import { Panel } from '@/components/ui/panel';
import { Time } from '@/components/ui/time';
import { readSightings } from '@/lib/history/timeline/read-sightings';
import type { FieldSource, Timeline } from '@/lib/history/timeline/read-timeline';
import { OriginLine } from './origin-line';

function Source({ source: { write, isChangedOutside } }: { source: FieldSource }): ReactNode {
  if (!write) return <span className="text-muted">Set outside Rowgate, or before the history that is kept</span>;
  return (
    <>
      {isChangedOutside && (
        <Badge tone="warning" className="mr-2">
          Changed outside Rowgate after
        </Badge>
      )}
      {'origin' in write ? <OriginLine origin={write.origin} /> : `By hand, by ${write.person}`}
      <span className="text-muted">
        {' · '}
        <Time value={write.at} />
      </span>
    </>
  );
}

export async function SourcesPanel({ timeline }: { timeline: Promise<Timeline> }): Promise<ReactNode> {
  const { sources, total } = await timeline;
  if (total === 0) return null;
  const items = sources.map((source) => ({ label: source.field, value: <Source source={source} /> }));
  return (
    <Panel title="Where each value came from">
      <DescriptionList items={items} />
    </Panel>
  );
}

export async function LastSeenPanel({ table, id }: { table: string; id: string }): Promise<ReactNode> {
  const sightings = await readSightings(table, id);
  return (
    <Panel flush title="Last seen in a feed" description="The last row that named this record, changed or not.">
      <ul className="divide-y">
        {sightings.length === 0 && <li className="p-3 text-muted">No row has named it in the history that is kept.</li>}
        {sightings.map((sighting) => (
          <li key={`${sighting.runId} ${sighting.step}`} className="space-y-1 p-3">
            <p className="flex items-center gap-2 font-medium">
              <Time value={sighting.at} />
              {sighting.runsSince > 0 && (
                <Badge tone="warning">Absent from {formatCount(sighting.runsSince, 'later run')}</Badge>
              )}
            </p>
            <OriginLine origin={sighting} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
