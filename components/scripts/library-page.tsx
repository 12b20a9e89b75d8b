import type { ReactNode } from 'react';
import { Page, PageHeader } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';
import { LinkTabs } from '@/components/ui/tabs';

const TABS = [
  { href: '/scripts', label: 'Script includes' },
  { href: '/scripts/rules', label: 'Business rules' },
  { href: '/scripts/properties', label: 'Properties' },
] as const;

interface LibraryPageProps {
  tab: (typeof TABS)[number]['href'];
  actions: ReactNode;
  children: ReactNode;
}

export function LibraryPage({ tab, actions, children }: LibraryPageProps): ReactNode {
  return (
    <Page>
      <PageHeader
        title="Scripts"
        description="Code and settings that all maps share. A map’s own scripts are in its editor."
        actions={actions}
      />
      <LinkTabs label="Scripts" tabs={TABS.map((each) => ({ ...each, active: each.href === tab }))} />
      <Panel flush>{children}</Panel>
    </Page>
  );
}
