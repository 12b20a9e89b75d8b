'use client';

import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { compareMaps } from '@/lib/maps/compare-maps';
import type { SavedMap } from '@/lib/maps/find-map';
import type { MapDefinition } from '@/lib/maps/schema';
import { ChangeList } from './change-list';

interface ConflictNoticeProps {
  /** What the edits started from, and what has been saved since. */
  base: MapDefinition;
  theirs: SavedMap;
  onTakeTheirs: () => void;
  onKeepMine: () => void;
}

export function ConflictNotice({ base, theirs, onTakeTheirs, onKeepMine }: ConflictNoticeProps): ReactNode {
  return (
    <Notice tone="warning" title={`${theirs.savedBy} saved version ${theirs.version} while you were editing`}>
      <p>Your edits are not saved, and nothing was overwritten. That version changed:</p>
      <div className="my-2 rounded-md border bg-surface p-3">
        <ChangeList changes={compareMaps(base, theirs.definition)} />
      </div>
      <div className="flex flex-wrap gap-2">
        <Button size="sm" onClick={onTakeTheirs}>
          Discard mine and load theirs
        </Button>
        <Button size="sm" onClick={onKeepMine}>
          Save mine over it
        </Button>
      </div>
    </Notice>
  );
}
