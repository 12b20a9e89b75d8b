'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import {
  deleteImportSetAction,
  deleteStagingTableAction,
  emptyStagingTableAction,
} from '@/app/(console)/sources/delete-actions';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { DescriptionList } from '@/components/ui/description-list';
import { formatCount } from '@/components/ui/format';
import { Menu, MenuItem } from '@/components/ui/menu';
import { Notice } from '@/components/ui/notice';
import type { StagingTableUsage } from '@/lib/cleanup/delete-staging-table';
import type { SetUsage } from '@/lib/cleanup/set-usage';
import { importSetNumber } from '@/lib/staging/types';

function Consequences({ usage: { held, awaitingReview } }: { usage: SetUsage }): ReactNode {
  return (
    <>
      {held > 0 && (
        <Notice tone="warning">A held run of {formatCount(held, 'import set')} can then no longer be approved.</Notice>
      )}
      {awaitingReview > 0 && (
        <Notice tone="warning">
          Rows of {formatCount(awaitingReview, 'import set')} await review, and can then no longer be retried.
        </Notice>
      )}
      <p>The records in your tables stay. So do committed runs, which can still be undone.</p>
    </>
  );
}

export function DeleteSetMenu({
  id,
  sourceId,
  usage,
}: {
  id: number;
  sourceId: number | null;
  usage: SetUsage;
}): ReactNode {
  const router = useRouter();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Menu>
        <MenuItem danger onSelect={() => setOpen(true)}>
          Delete import set…
        </MenuItem>
      </Menu>
      <ConfirmDialog
        danger
        open={open}
        onOpenChange={setOpen}
        title={`Delete ${importSetNumber(id)}?`}
        description={`This deletes ${formatCount(usage.rows, 'staged row')} and the stored file, for good.`}
        confirmLabel="Delete import set"
        success="Import set deleted"
        onConfirm={() => deleteImportSetAction(id)}
        onSuccess={() => router.push(sourceId ? `/sources/${sourceId}` : '/sources')}
      >
        <Consequences usage={usage} />
      </ConfirmDialog>
    </>
  );
}

export function DeleteStagingMenu({
  id,
  name,
  usage,
}: {
  id: number;
  name: string;
  usage: StagingTableUsage;
}): ReactNode {
  const router = useRouter();
  const [asked, setAsked] = useState<'data' | 'table' | null>(null);
  const data = `${formatCount(usage.sets, 'import set')} with ${formatCount(usage.rows, 'staged row')}`;
  const named = (names: string[], noun: string) => ({
    label: formatCount(names.length, noun),
    value: names.join(', ') || null,
  });
  return (
    <>
      <Menu>
        <MenuItem danger disabled={!usage.sets} onSelect={() => setAsked('data')}>
          Delete staged data…
        </MenuItem>
        <MenuItem danger onSelect={() => setAsked('table')}>
          Delete staging table, maps and sources…
        </MenuItem>
      </Menu>
      <ConfirmDialog
        danger
        open={asked === 'data'}
        onOpenChange={() => setAsked(null)}
        title={`Delete the staged data of ${name}?`}
        description={`This deletes ${data}, and their stored files, for good. Its columns, maps and data sources stay.`}
        confirmLabel="Delete staged data"
        success="Staged data deleted"
        onConfirm={() => emptyStagingTableAction(id)}
      >
        <Consequences usage={usage} />
      </ConfirmDialog>
      <ConfirmDialog
        danger
        open={asked === 'table'}
        onOpenChange={() => setAsked(null)}
        title={`Delete ${name}?`}
        description={`This deletes the staging table and ${data}, for good. With it go:`}
        confirmLabel="Delete staging table"
        success="Staging table deleted"
        onConfirm={() => deleteStagingTableAction(id)}
        onSuccess={() => router.push('/sources')}
      >
        <DescriptionList items={[named(usage.sources, 'data source'), named(usage.maps, 'map')]} />
        <Consequences usage={usage} />
      </ConfirmDialog>
    </>
  );
}
