'use client';

import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { readVersions, restoreVersion } from '@/app/(console)/maps/actions';
import { Badge } from '@/components/ui/badge';
import { Button, buttonClass } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { Panel } from '@/components/ui/panel';
import { Time } from '@/components/ui/time';
import { useAction } from '@/components/ui/use-action';
import type { SavedMap } from '@/lib/maps/find-map';
import type { MapVersion } from '@/lib/maps/map-versions';
import { ChangeList } from './change-list';

interface VersionsTabProps {
  map: SavedMap;
  newest: MapVersion[];
  readOnly: boolean;
  dirty: boolean;
  onRestored: () => void;
}

export function VersionsTab({ map, newest, readOnly, dirty, onRestored }: VersionsTabProps): ReactNode {
  const [older, setOlder] = useState<MapVersion[]>([]);
  const more = useAction(readVersions, { onSuccess: (page) => setOlder([...older, ...page]) });
  const versions = [...newest, ...older];
  const oldest = versions.at(-1)?.version ?? 1;
  return (
    <Panel flush title="Versions" description="Every save is kept, and each run records the version that it used.">
      <ol aria-label="Versions">
        {versions.map(({ version, savedBy, savedAt, changes }) => (
          <li
            key={version}
            aria-label={`Version ${version}`}
            className="flex flex-col gap-1.5 border-b px-3 py-2.5 last:border-b-0"
          >
            <div className="flex items-center gap-2">
              <h3 className="whitespace-nowrap font-semibold">Version {version}</h3>
              {version === map.version && <Badge tone="success">Current</Badge>}
              <span className="flex-1 truncate text-muted text-xs">
                {savedBy}, <Time value={savedAt} />
              </span>
              <a
                download
                href={`/api/maps/${map.id}/file?version=${version}`}
                aria-label={`Download version ${version}`}
                className={buttonClass({ variant: 'ghost', size: 'icon' })}
              >
                <Download />
              </a>
              {!readOnly && version !== map.version && (
                <ConfirmDialog
                  trigger={<Button size="sm">Restore</Button>}
                  title={`Restore version ${version}?`}
                  description={`It is saved again as version ${map.version + 1}, and later runs use it. ${dirty ? 'Your unsaved changes are discarded.' : 'No version is lost.'}`}
                  confirmLabel="Restore"
                  onConfirm={() => restoreVersion({ mapId: map.id, version, baseVersion: map.version })}
                  onSuccess={onRestored}
                  success={`Restored version ${version}.`}
                />
              )}
            </div>
            {version === 1 ? <p className="text-muted">The map was made.</p> : <ChangeList changes={changes} />}
          </li>
        ))}
      </ol>
      {oldest > 1 && (
        <div className="border-t p-2">
          <Button
            size="sm"
            variant="ghost"
            pending={more.pending}
            onClick={() => more.run({ mapId: map.id, newest: oldest - 1 })}
          >
            Show older versions
          </Button>
        </div>
      )}
    </Panel>
  );
}
