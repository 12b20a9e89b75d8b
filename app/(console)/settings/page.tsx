import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import { MailForm } from '@/components/settings/mail-form';
import { OidcForm } from '@/components/settings/oidc-form';
import { RetentionForm } from '@/components/settings/retention-form';
import { formatCount } from '@/components/ui/format';
import { Page, PageHeader } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';
import { Time } from '@/components/ui/time';
import { readMailSettings } from '@/lib/alerts/mail-settings';
import { readOidcSettings } from '@/lib/auth/oidc/oidc-settings';
import { CALLBACK_PATH } from '@/lib/auth/oidc/schema';
import { findLastCleanup } from '@/lib/cleanup/clean-up';
import { readSettings } from '@/lib/settings/settings';

export const metadata = { title: 'Settings' };

export default async function SettingsPage(): Promise<ReactNode> {
  await requireActor('manage');
  const [{ importSetDays, historyDays }, last, mail, oidc] = await Promise.all([
    readSettings(),
    findLastCleanup(),
    readMailSettings(),
    readOidcSettings(),
  ]);
  return (
    <Page narrow>
      <PageHeader title="Settings" />
      <Panel
        title="Retention"
        description="A daily cleanup deletes what is older. It never touches the records in your tables."
      >
        <RetentionForm saved={{ importSetDays, historyDays }} />
        <p className="mt-4 border-t pt-3 text-muted">
          {last?.finishedAt ? (
            <>
              The last cleanup, <Time value={last.finishedAt} />, deleted {formatCount(last.importSets, 'import set')}{' '}
              and the history of {formatCount(last.histories, 'run')}.
            </>
          ) : (
            'No cleanup has run yet. A worker does the first within an hour.'
          )}
        </p>
      </Panel>
      <Panel title="Email" description="The server through which alerts are sent to each feed’s owners.">
        <MailForm saved={mail} />
      </Panel>
      <Panel title="Single sign-on" description="OpenID Connect. Only people whose claim gives them a role get in.">
        <OidcForm saved={oidc} callbackUrl={new URL(CALLBACK_PATH, process.env.ROWGATE_URL).href} />
      </Panel>
    </Page>
  );
}
