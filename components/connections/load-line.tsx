import Link from 'next/link';
import type { ReactNode } from 'react';
import { Badge, Dot } from '@/components/ui/badge';
import { Time } from '@/components/ui/time';
import type { Tone } from '@/components/ui/tones';
import type { LoadSummary } from '@/lib/connectors/loads/list-loads';
import { importSetNumber } from '@/lib/staging/types';
import { SetAside } from './connection-buttons';

const STATES: Record<LoadSummary['state'], [label: string, tone: Tone]> = {
  queued: ['Queued', 'neutral'],
  loading: ['Loading', 'accent'],
  loaded: ['Loaded', 'info'],
  failed: ['Failed', 'danger'],
  no_file: ['No file', 'danger'],
  being_written: ['Not ready', 'warning'],
  no_changes: ['No changes', 'neutral'],
};

function summaryOf({ state, file, isTest, committedAt, archive, setAside, more }: LoadSummary): string | undefined {
  if (setAside && !committedAt) return `${file?.name ?? 'The file'} is set aside, so later loads pass over it.`;
  if (state !== 'loaded') return undefined;
  const imported = archive === 'done' ? 'imported and archived' : 'imported';
  const fate = committedAt ? imported : isTest ? 'a test load' : 'staged, and not imported yet';
  return `${file?.name ?? 'This'} is ${fate}.${more && !isTest ? ' More files waited behind it.' : ''}`;
}

export function LoadLine({ load, canManage }: { load: LoadSummary; canManage: boolean }): ReactNode {
  const { id, state, importSetId, file, message } = load;
  const [label, tone] = STATES[state];
  const isInTheWay = file && state === 'loaded' && !load.isTest && !load.committedAt && !load.setAside;
  return (
    <li className="flex items-baseline gap-3 border-t px-3 py-2">
      <span className="w-24 shrink-0">
        <Badge tone={tone}>
          <Dot tone={tone} pulse={state === 'loading'} />
          {label}
        </Badge>
      </span>
      {importSetId !== null && (
        <Link href={`/import-sets/${importSetId}`} prefetch={false} className="link shrink-0">
          {importSetNumber(importSetId)}
        </Link>
      )}
      <span className="wrap-anywhere min-w-0 flex-1">
        {[summaryOf(load), message].filter(Boolean).join(' ')}{' '}
        {canManage && isInTheWay && <SetAside loadId={id} fileName={file.name} />}
      </span>
      <span className="shrink-0 text-muted">
        <Time value={load.createdAt} />
      </span>
    </li>
  );
}
