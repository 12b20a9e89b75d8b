'use client';

import clsx from 'clsx';
import { cloneElement, type ReactElement, type ReactNode, useId } from 'react';

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  /** A message, or react-hook-form's error for the field. */
  error?: string | { message?: string } | null;
  className?: string;
  /** One control, which is tied to the label, hint and error. */
  children: ReactElement;
}

export function Field({ label, hint, error, className, children }: FieldProps): ReactNode {
  const id = useId();
  const message = typeof error === 'string' ? error : error?.message;
  const note = message || hint;
  return (
    <div className={clsx('flex min-w-0 flex-col gap-1.5', className)}>
      <label htmlFor={id} className="font-medium text-xs">
        {label}
      </label>
      {cloneElement(children as ReactElement<Record<string, unknown>>, {
        id,
        'aria-invalid': message ? true : undefined,
        'aria-describedby': note ? `${id}-note` : undefined,
      })}
      {note && (
        <p
          id={`${id}-note`}
          role={message ? 'alert' : undefined}
          className={clsx('text-xs', message ? 'text-danger' : 'text-muted')}
        >
          {note}
        </p>
      )}
    </div>
  );
}
