import { BellOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import { AlertsPanel } from '@/components/alerts/alerts-panel';
import { AutoRefresh } from '@/components/ui/auto-refresh';
import { EmptyState } from '@/components/ui/empty-state';
import { Page, PageHeader } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';
import { listAlerts } from '@/lib/alerts/list-alerts';

export const metadata = { title: 'Alerts' };

export default async function AlertsPage(): Promise<ReactNode> {
  await requireActor('read');
  const [open, resolved] = await Promise.all([listAlerts(), listAlerts({ isResolved: true, limit: 50 })]);
  return (
    <Page>
      <AutoRefresh everyMs={5000} />
      <PageHeader
        title="Alerts"
        description="Each is sent once to its feed’s owners, and stays until its cause is gone."
      />
      {open.length === 0 && (
        <Panel flush>
          <EmptyState icon={<BellOff />} title="No open alerts">
            Rowgate watches each data source that has a schedule or owners. Add them on its page.
          </EmptyState>
        </Panel>
      )}
      <AlertsPanel title="Open" alerts={open} />
      <AlertsPanel title="Recently resolved" alerts={resolved} />
    </Page>
  );
}
