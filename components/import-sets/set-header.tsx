import type { ReactNode } from 'react';
import { DeleteSetMenu } from '@/components/cleanup/delete-menus';
import { formatCount } from '@/components/ui/format';
import { PageHeader } from '@/components/ui/page';
import { Time } from '@/components/ui/time';
import type { DataSource, ImportSet } from '@/db/schema/staging';
import { readSetUsage } from '@/lib/cleanup/set-usage';
import { importSetNumber } from '@/lib/staging/types';
import { SetBadges } from './set-badges';

export async function SetHeader({
  set,
  source,
  actions,
  canDelete,
}: {
  set: ImportSet;
  source: DataSource | null;
  actions?: ReactNode;
  canDelete?: boolean;
}): Promise<ReactNode> {
  const facts = [set.fileName, set.loadedAt && formatCount(set.rowCount, 'row'), set.createdBy];
  return (
    <PageHeader
      title={importSetNumber(set.id)}
      breadcrumbs={[
        { label: 'Data sources', href: '/sources' },
        ...(source ? [{ label: source.name, href: `/sources/${source.id}` }] : []),
      ]}
      badge={<SetBadges set={set} />}
      description={
        <span className="wrap-anywhere">
          {facts.filter(Boolean).join(' · ')} · <Time value={set.createdAt} />
        </span>
      }
      actions={
        <>
          {actions}
          {canDelete && <DeleteSetMenu id={set.id} sourceId={set.dataSourceId} usage={await readSetUsage(set.id)} />}
        </>
      }
    />
  );
}
