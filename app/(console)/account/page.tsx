import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import { DescriptionList } from '@/components/ui/description-list';
import { Page, PageHeader } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';
import { ChangePasswordForm } from '@/components/users/change-password-form';
import { ROLE_WORDING } from '@/components/users/roles';

export const metadata = { title: 'Account' };

export default async function AccountPage(): Promise<ReactNode> {
  const { name, email, role } = await requireActor('read');
  const { label, meaning } = ROLE_WORDING[role];
  return (
    <Page narrow>
      <PageHeader title="Account" />
      <Panel title="Profile">
        <DescriptionList
          items={[
            { label: 'Name', value: name },
            { label: 'Email', value: email },
            { label: 'Role', value: `${label}. ${meaning}` },
          ]}
        />
      </Panel>
      <Panel title="Password" description="Changing it signs you out everywhere else.">
        <ChangePasswordForm />
      </Panel>
    </Page>
  );
}
