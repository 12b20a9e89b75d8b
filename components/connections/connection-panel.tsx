import Link from 'next/link';
import type { ReactNode } from 'react';
import { RelayHealth } from '@/components/relays/relay-health';
import { AutoRefresh } from '@/components/ui/auto-refresh';
import { Badge } from '@/components/ui/badge';
import { DescriptionList } from '@/components/ui/description-list';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import type { Connection } from '@/lib/connectors/connections';
import { addressOf, KIND_LABELS } from '@/lib/connectors/describe-settings';
import { listLoads } from '@/lib/connectors/loads/list-loads';
import { readWatermark } from '@/lib/connectors/loads/progress';
import type { Settings } from '@/lib/connectors/settings';
import { getRelay } from '@/lib/relays/relays';
import { ConnectionButtons, ResetWatermark } from './connection-buttons';
import { LoadLine } from './load-line';

function factsOf(settings: Settings): Record<string, string> {
  if (settings.kind === 'script') return { Reads: settings.changesOnly ? 'Changes only' : 'Everything, each time' };
  const Server = addressOf(settings);
  switch (settings.kind) {
    case 'sftp': {
      const { folder, pattern, archiveFolder, hostKey } = settings;
      return { Server, Files: `${pattern} in ${folder}`, Archive: archiveFolder || 'None', 'Pinned host key': hostKey };
    }
    case 'ldap':
      return { Server, 'Search base': settings.baseDn, Filter: settings.filter };
    case 'http':
      return { Server, Reads: settings.paging === 'file' ? 'One file' : 'JSON pages' };
    default:
      return { Server, Database: settings.database, Reads: settings.read === 'table' ? settings.table : 'A query' };
  }
}

export async function ConnectionPanel({
  connection,
  canManage,
}: {
  connection: Connection;
  canManage: boolean;
}): Promise<ReactNode> {
  const { dataSourceId, settings, relayId } = connection;
  const [{ latest, unarchived }, watermark, relay] = await Promise.all([
    listLoads(dataSourceId),
    readWatermark(connection),
    relayId === null ? undefined : getRelay(relayId),
  ]);
  const isBusy = latest.some(({ finishedAt }) => !finishedAt);
  const items = Object.entries<ReactNode>(factsOf(settings)).map(([label, value]) => ({ label, value }));
  if (watermark) {
    const reset = canManage && <ResetWatermark dataSourceId={dataSourceId} />;
    items.push({
      label: 'Watermark',
      value: (
        <>
          {watermark.value} {reset}
        </>
      ),
    });
  }
  if (relay) {
    const link = (
      <Link href="/relays" className="link">
        {relay.name}
      </Link>
    );
    items.push({
      label: 'Relay',
      value: (
        <>
          {link} <RelayHealth relay={relay} />
        </>
      ),
    });
  }
  return (
    <Panel
      flush
      title={
        <>
          Connection <Badge>{KIND_LABELS[settings.kind]}</Badge>
        </>
      }
      actions={canManage && <ConnectionButtons dataSourceId={dataSourceId} isBusy={isBusy} />}
    >
      <AutoRefresh active={isBusy || latest.some(({ archive }) => archive === 'due')} />
      <div className="flex flex-col gap-3 p-3">
        <DescriptionList inline items={items} />
        {unarchived && (
          <Notice tone="warning" title={`${unarchived.file?.name} is imported, but could not be archived`}>
            {unarchived.archiveError} It is tried again each hour, and the file is not imported twice.
          </Notice>
        )}
      </div>
      {latest.length ? (
        <ul aria-label="Latest loads">
          {latest.map((load) => (
            <LoadLine key={load.id} load={load} canManage={canManage} />
          ))}
        </ul>
      ) : (
        <p className="border-t px-3 py-2 text-muted">
          Nothing has been loaded yet. A test load shows the first rows, and changes nothing on the server.
        </p>
      )}
    </Panel>
  );
}
