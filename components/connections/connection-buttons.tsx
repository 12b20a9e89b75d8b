'use client';

import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import {
  loadNowAction,
  removeConnectionAction,
  setFileAsideAction,
  startAfreshAction,
} from '@/app/(console)/sources/connection-actions';
import { Button, LinkButton } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { useAction } from '@/components/ui/use-action';
import { TEST_LOAD_ROWS } from '@/lib/staging/types';

export function ConnectionButtons({ dataSourceId, isBusy }: { dataSourceId: number; isBusy: boolean }): ReactNode {
  const { run, pending } = useAction(loadNowAction);
  return (
    <>
      <LinkButton size="sm" variant="ghost" href={`/sources/${dataSourceId}/connection`}>
        Edit connection
      </LinkButton>
      <Button size="sm" disabled={isBusy || pending} onClick={() => run({ dataSourceId, test: true })}>
        Test load {TEST_LOAD_ROWS} rows
      </Button>
      <Button
        size="sm"
        variant="primary"
        disabled={isBusy || pending}
        onClick={() => run({ dataSourceId, test: false })}
      >
        Load now
      </Button>
    </>
  );
}

export function ResetWatermark({ dataSourceId }: { dataSourceId: number }): ReactNode {
  return (
    <ConfirmDialog
      title="Reset the watermark?"
      description="The next load then takes every row again. A map with no key would insert them all a second time."
      trigger={
        <button type="button" className="link">
          Reset
        </button>
      }
      confirmLabel="Reset watermark"
      onConfirm={() => startAfreshAction(dataSourceId)}
    />
  );
}

export function SetAside({ loadId, fileName }: { loadId: number; fileName: string }): ReactNode {
  return (
    <ConfirmDialog
      title={`Set ${fileName} aside?`}
      description="Later loads pass over it until it changes. It stays on the server, and its import set can still be run."
      trigger={
        <button type="button" className="link">
          Set aside
        </button>
      }
      confirmLabel="Set aside"
      onConfirm={() => setFileAsideAction(loadId)}
    />
  );
}

export function RemoveConnection({ dataSourceId }: { dataSourceId: number }): ReactNode {
  const router = useRouter();
  return (
    <ConfirmDialog
      danger
      title="Remove this connection?"
      description="Its settings and secrets are deleted, and what it has imported is forgotten. Import sets and maps stay."
      trigger={<Button>Remove connection</Button>}
      confirmLabel="Remove"
      onConfirm={() => removeConnectionAction(dataSourceId)}
      onSuccess={() => router.push(`/sources/${dataSourceId}`)}
    />
  );
}
