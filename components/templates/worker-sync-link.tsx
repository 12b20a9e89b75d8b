import { Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from '@/components/ui/button';

export function WorkerSyncLink({ importSetId, size }: { importSetId: number; size?: 'sm' | 'md' }): ReactNode {
  return (
    <LinkButton href={`/maps/worker-sync?importSet=${importSetId}`} size={size}>
      <Users /> Sync workers
    </LinkButton>
  );
}
