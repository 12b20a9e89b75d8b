'use client';

import clsx from 'clsx';
import { Check, Ellipsis } from 'lucide-react';
import { DropdownMenu as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import { Button } from './button';

const ITEM =
  'flex min-h-8 cursor-pointer select-none items-center gap-2 rounded-md px-2 outline-none data-disabled:cursor-default data-highlighted:bg-hover data-disabled:opacity-50';

interface MenuProps {
  /** Without a trigger, a "…" button with this name opens it. */
  label?: string;
  trigger?: ReactNode;
  align?: 'start' | 'end';
  children: ReactNode;
}

export function Menu({ label = 'More actions', trigger, align = 'end', children }: MenuProps): ReactNode {
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>
        {trigger ?? (
          <Button variant="ghost" size="icon" aria-label={label}>
            <Ellipsis />
          </Button>
        )}
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          align={align}
          sideOffset={4}
          collisionPadding={8}
          className="overlay max-h-(--radix-dropdown-menu-content-available-height) min-w-48 max-w-80 overflow-y-auto p-1"
        >
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

export function MenuItem({ danger, ...props }: Radix.DropdownMenuItemProps & { danger?: boolean }): ReactNode {
  return <Radix.Item className={clsx(ITEM, danger ? 'text-danger' : '[&_svg]:text-muted')} {...props} />;
}

/** Leaves the menu open, so that several can be ticked. */
export function MenuCheckbox({ children, ...props }: Radix.DropdownMenuCheckboxItemProps): ReactNode {
  return (
    <Radix.CheckboxItem className={ITEM} onSelect={(event) => event.preventDefault()} {...props}>
      <span className="w-4 shrink-0">
        <Radix.ItemIndicator>
          <Check />
        </Radix.ItemIndicator>
      </span>
      <span className="truncate">{children}</span>
    </Radix.CheckboxItem>
  );
}

export function MenuSeparator(): ReactNode {
  return <Radix.Separator className="-mx-1 my-1 border-t" />;
}
