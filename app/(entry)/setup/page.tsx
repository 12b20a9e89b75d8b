import { redirect } from 'next/navigation';
import type { SearchParams } from 'nuqs/server';
import type { ReactNode } from 'react';
import { SetupForm } from '@/components/entry/setup-form';
import { PageHeader } from '@/components/ui/page';
import { isSetupToken } from '@/lib/auth/setup-link';

export const metadata = { title: 'Set up' };

export default async function SetupPage({ searchParams }: { searchParams: Promise<SearchParams> }): Promise<ReactNode> {
  const { token } = await searchParams;
  if (typeof token !== 'string' || !(await isSetupToken(token))) redirect('/sign-in');
  return (
    <>
      <PageHeader
        title="Welcome to Rowgate"
        description="Create the first admin. You can add everyone else afterwards."
      />
      <SetupForm token={token} />
    </>
  );
}
