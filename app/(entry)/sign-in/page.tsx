import { redirect } from 'next/navigation';
import type { SearchParams } from 'nuqs/server';
import type { ReactNode } from 'react';
import { currentActor } from '@/app/_lib/authorize';
import { returnPath } from '@/app/_lib/return-path';
import { SignInForm } from '@/components/entry/sign-in-form';
import { buttonClass } from '@/components/ui/button';
import { Code } from '@/components/ui/code';
import { ErrorNotice } from '@/components/ui/notice';
import { PageHeader } from '@/components/ui/page';
import { readOidcSettings } from '@/lib/auth/oidc/oidc-settings';
import { explainRefusal, START_PATH } from '@/lib/auth/oidc/schema';
import { hasUsers } from '@/lib/auth/users';

export const metadata = { title: 'Sign in' };

export default async function SignInPage({
  searchParams,
}: {
  searchParams: Promise<SearchParams>;
}): Promise<ReactNode> {
  const { error, ...given } = await searchParams;
  const next = returnPath(given.next);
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
  const oidc = await readOidcSettings();
  // The provider answers to ROWGATE_URL, so the sign-in must set its cookie there.
  const oidcUrl = new URL(`${START_PATH}?next=${encodeURIComponent(next)}`, process.env.ROWGATE_URL);
  return (
    <>
      <PageHeader title="Sign in" />
      <ErrorNotice error={error && explainRefusal(String(error))} />
      {oidc && (
        <>
          <a href={oidcUrl.href} className={buttonClass({})}>
            Continue with {oidc.label}
          </a>
          <p className="text-center text-muted text-xs">or, with a password</p>
        </>
      )}
      <SignInForm next={next} />
      <p className="text-muted text-xs">
        Lost your password? An admin can reset it, and so can <Code>rowgate reset-admin</Code> for an admin.
      </p>
    </>
  );
}
