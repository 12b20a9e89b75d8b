import { redirect } from 'next/navigation';
import type { SearchParams } from 'nuqs/server';
import type { ReactNode } from 'react';
import { currentActor } from '@/app/_lib/authorize';
import { returnPath } from '@/app/_lib/return-path';
import { SignInForm } from '@/components/entry/sign-in-form';
import { Code } from '@/components/ui/code';
import { PageHeader } from '@/components/ui/page';
import { hasUsers } from '@/lib/auth/users';

export const metadata = { title: 'Sign in' };

export default async function SignInPage({
  searchParams,
}: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactNode> {
  const next = returnPath((await searchParams).next);
  if (await currentActor()) redirect(next);
  if (!(await hasUsers())) {
    return (
      <PageHeader
        title="Finish setting up"
        description={
          <>
            Rowgate has no admin yet. Open the one-time link that <Code>rowgate start</Code> printed in its terminal.
            Each start prints a new one.
          </>
        }
      />
    );
  }
  return (
    <>
      <PageHeader title="Sign in" />
      <SignInForm next={next} />
      <p className="text-muted text-xs">
        Lost your password? An admin can reset it, and so can <Code>rowgate reset-admin</Code> for an admin.
      </p>
    </>
  );
}
