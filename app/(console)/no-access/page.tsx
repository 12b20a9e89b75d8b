import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { requireActor } from '@/app/_lib/require-actor';
import { DeadEnd } from '@/components/shell/dead-end';

export const metadata = { title: 'No access' };

export default async function NoAccessPage(): Promise<ReactNode> {
  const { role } = await requireActor('read');
  return (
    <DeadEnd icon={<Lock />} title="Your role cannot open that page">
      You have the {role} role. An admin can change it under Users.
    </DeadEnd>
  );
}
