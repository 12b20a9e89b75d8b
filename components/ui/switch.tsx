import clsx from 'clsx';
import { type ComponentProps, type ReactNode, useId } from 'react';

type SwitchProps = ComponentProps<'input'> & { label?: ReactNode; description?: ReactNode };

/** A native checkbox drawn as a switch. `description` says in a sentence what it does. */
export function Switch({ label, description, className, ...props }: SwitchProps): ReactNode {
  const id = useId();
  return (
    <div className={clsx('flex items-start gap-2.5', className)}>
      <span className="relative mt-0.5 flex shrink-0">
        <input
          id={id}
          type="checkbox"
          // biome-ignore lint/a11y/useAriaPropsForRole: a native checkbox reports its own state.
          role="switch"
          aria-describedby={description ? `${id}-description` : undefined}
          className="peer h-4 w-7 cursor-pointer appearance-none rounded-full bg-muted/60 transition-colors checked:bg-accent disabled:cursor-default disabled:opacity-50"
          {...props}
        />
        <span className="pointer-events-none absolute top-0.5 left-0.5 size-3 rounded-full bg-surface transition-transform peer-checked:translate-x-3" />
      </span>
      {label && (
        <div className="min-w-0">
          <label htmlFor={props.id ?? id} className="font-medium">
            {label}
          </label>
          {description && (
            <p id={`${id}-description`} className="text-muted text-xs">
              {description}
            </p>
          )}
        </div>
      )}
    </div>
  );
}
