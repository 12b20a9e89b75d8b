'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { decideProposalAction } from '@/app/(console)/review/actions';
import { InlineDiff } from '@/components/runs/change-diff';
import { Button } from '@/components/ui/button';
import { Panel } from '@/components/ui/panel';
import { Time } from '@/components/ui/time';
import { useAction } from '@/components/ui/use-action';
import type { Proposal } from '@/lib/review/proposals';

function Decision({ id, agree }: { id: number; agree: boolean }): ReactNode {
  const { run, pending } = useAction(decideProposalAction, {
    success: agree ? 'Saved as a new version of the map.' : 'Declined.',
  });
  return (
    <Button size="sm" variant={agree ? 'primary' : 'secondary'} pending={pending} onClick={() => run({ id, agree })}>
      {agree ? 'Agree' : 'Decline'}
    </Button>
  );
}

export function ProposalsPanel({ proposals, canDecide }: { proposals: Proposal[]; canDecide: boolean }): ReactNode {
  if (!proposals.length) return null;
  const description = canDecide
    ? 'Agreeing saves a new version of the map, which later runs use.'
    : 'Later runs will use them once an admin agrees.';
  return (
    <Panel flush title="Proposed value mappings" description={description}>
      <ul className="divide-y">
        {proposals.map(({ id, mapId, mapName, field, from, to, proposedBy, createdAt }) => (
          <li key={id} className="flex flex-wrap items-center gap-x-3 gap-y-1 px-3 py-2">
            <Link href={`/maps/${mapId}`} prefetch={false} className="link">
              {mapName}
            </Link>
            <span className="min-w-0 flex-1 basis-48 overflow-x-auto">
              <InlineDiff diffs={[{ field, before: { text: from }, after: { text: to } }]} />
            </span>
            <span className="text-muted text-xs">
              {proposedBy}, <Time value={createdAt} />
            </span>
            {canDecide && [false, true].map((agree) => <Decision key={String(agree)} {...{ id, agree }} />)}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
