import type { ReactNode } from 'react';
import { ChangeDiff } from '@/components/runs/change-diff';
import type { MapChange } from '@/lib/maps/compare-maps';

export function ChangeList({ changes }: { changes: MapChange[] }): ReactNode {
  const diffs = changes.map(({ subject, before, after }) => ({
    field: subject,
    before: { text: before ?? 'not set' },
    after: { text: after ?? 'not set' },
  }));
  return <ChangeDiff diffs={diffs} />;
}
