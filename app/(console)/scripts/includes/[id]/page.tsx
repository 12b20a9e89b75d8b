import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import { IncludeForm } from '@/components/scripts/include-form';
import { SCRIPT_KINDS } from '@/components/scripts/script-kinds';
import { Page, PageHeader } from '@/components/ui/page';
import { can } from '@/lib/auth/actor';
import { listIncludes } from '@/lib/scripts/library/includes';
import type { IncludeInput } from '@/lib/scripts/library/schema';

export const metadata = { title: 'Script include' };

export default async function IncludePage({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  const { id } = await params;
  const actor = await requireActor(id === 'new' ? 'manage' : 'read');
  let include: IncludeInput = { name: '', description: '', script: '', active: true };
  if (id !== 'new') {
    const { savedAt, savedBy, ...fields } = (await listIncludes()).find((each) => String(each.id) === id) ?? notFound();
    include = fields;
  }
  return (
    <Page narrow>
      <PageHeader
        title={include.name || 'New script include'}
        breadcrumbs={[{ label: 'Script includes', href: '/scripts' }]}
        description={SCRIPT_KINDS.include.runs}
      />
      <IncludeForm include={include} readOnly={!can(actor, 'manage')} />
    </Page>
  );
}
