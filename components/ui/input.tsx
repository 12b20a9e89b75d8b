import clsx from 'clsx';
import { ChevronsUpDown } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

// All are native controls, so that react-hook-form's `register` works on them.

export function Input({ className, ...props }: ComponentProps<'input'>): ReactNode {
  return <input className={clsx('control', className)} {...props} />;
}

export function Textarea({ className, ...props }: ComponentProps<'textarea'>): ReactNode {
  return <textarea rows={3} className={clsx('control h-auto py-1.5', className)} {...props} />;
}

export function Select({ className, ...props }: ComponentProps<'select'>): ReactNode {
  return (
    <span className={clsx('relative block min-w-0', className)}>
      <select className="control appearance-none truncate pr-7" {...props} />
      <ChevronsUpDown className="pointer-events-none absolute top-2.25 right-2 size-3.5 text-muted" />
    </span>
  );
}

export function Checkbox({ label, className, ...props }: ComponentProps<'input'> & { label?: ReactNode }): ReactNode {
  return (
    <label className={clsx('inline-flex items-center gap-2 align-middle has-disabled:text-muted', className)}>
      <input type="checkbox" className="size-3.5 shrink-0 accent-accent" {...props} />
      {label}
    </label>
  );
}
