import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import { DemoTour } from '@/components/tables/demo-tour';
import { LoadDemoButton } from '@/components/tables/load-demo-button';
import { EmptyState } from '@/components/ui/empty-state';
import { Page, PageHeader } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';
import { can } from '@/lib/auth/actor';
import { findDemo } from '@/lib/demo/find-demo';

export const metadata = { title: 'Demo' };

export default async function DemoPage(): Promise<ReactNode> {
  const isAdmin = can(await requireActor('read'), 'manage');
  const { importSetId, lessons } = await findDemo();
  return (
    <Page>
      <PageHeader
        title="Why keys matter"
        description="One small HR feed, mapped three ways. Dry-run each map to see what it would do; a dry run changes nothing."
      />
      {importSetId === undefined ? (
        <Panel>
          <EmptyState
            icon={<FlaskConical />}
            title="The demo is not loaded"
            actions={isAdmin && <LoadDemoButton variant="primary" />}
          >
            {isAdmin ? 'Loading it makes' : 'An admin can load it. That makes'} the tables sys_user, cmn_department and
            incident, with a few invented records.
          </EmptyState>
        </Panel>
      ) : (
        <DemoTour {...{ importSetId, lessons, isAdmin }} />
      )}
    </Page>
  );
}
