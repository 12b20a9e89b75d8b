import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';

/** A column of fields. It posts, so that nothing typed lands in the URL if it is sent before the scripts load. */
export function Form({ className, ...props }: ComponentProps<'form'>): ReactNode {
  return <form method="post" noValidate className={clsx('flex flex-col gap-4', className)} {...props} />;
}
