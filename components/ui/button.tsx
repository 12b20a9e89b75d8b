import clsx from 'clsx';
import { LoaderCircle } from 'lucide-react';
import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import { Tooltip } from './tooltip';

const VARIANTS = {
  primary: 'bg-ink text-surface shadow-control hover:bg-ink/85',
  secondary: 'border border-line-strong bg-surface text-ink shadow-control hover:bg-hover',
  ghost: 'text-muted hover:bg-hover hover:text-ink',
  danger: 'bg-danger text-surface shadow-control hover:bg-danger/90',
};
const SIZES = { md: 'h-8 px-3 text-sm', sm: 'h-7 px-2 text-xs [&_svg]:size-3.5', icon: 'size-7' };

export interface ButtonLook {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

export function buttonClass({ variant = 'secondary', size = 'md', className }: ButtonLook = {}): string {
  return clsx(
    'inline-flex shrink-0 select-none items-center justify-center gap-1.5 whitespace-nowrap rounded-md font-medium tracking-normal disabled:opacity-50',
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}

type ButtonProps = ComponentProps<'button'> & ButtonLook & { pending?: boolean };

export function Button({ variant, size, className, pending, disabled, children, ...props }: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      disabled={disabled || pending}
      aria-busy={pending}
      className={buttonClass({ variant, size, className: clsx(className, pending && '[&>svg~svg]:hidden') })}
      {...props}
    >
      {pending && <LoaderCircle className="animate-spin" />}
      {children}
    </button>
  );
}

export function LinkButton({
  variant,
  size,
  className,
  ...props
}: ComponentProps<typeof Link> & ButtonLook): ReactNode {
  return <Link className={buttonClass({ variant, size, className })} {...props} />;
}

export function IconButton({ label, ...props }: ButtonProps & { label: string }): ReactNode {
  return (
    <Tooltip content={label}>
      <Button variant="ghost" size="icon" aria-label={label} {...props} />
    </Tooltip>
  );
}
