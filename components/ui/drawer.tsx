'use client';

import { Dialog as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import { CloseButton } from './dialog';

interface DrawerProps extends Pick<Radix.DialogContentProps, 'onKeyDown' | 'onCloseAutoFocus' | 'children'> {
  open: boolean;
  onClose: () => void;
  title: ReactNode;
  actions?: ReactNode;
}

/** A side panel that leaves the page behind it usable. */
export function Drawer({ open, onClose, title, actions, children, ...events }: DrawerProps): ReactNode {
  return (
    <Radix.Root modal={false} open={open} onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Content
          aria-describedby={undefined}
          onInteractOutside={(event) => event.preventDefault()}
          onOpenAutoFocus={(event) => {
            event.preventDefault();
            (event.target as HTMLElement).focus();
          }}
          className="overlay fixed inset-y-2 right-2 z-40 flex w-[min(36rem,100vw-1rem)] flex-col rounded-xl bg-surface motion-safe:animate-slide"
          {...events}
        >
          <div className="flex h-12 shrink-0 items-center gap-1 border-b pr-2.5 pl-4">
            <Radix.Title className="flex min-w-0 flex-1 items-center gap-2 truncate font-semibold text-base">
              {title}
            </Radix.Title>
            {actions}
            <CloseButton />
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard. */}
          <div tabIndex={0} className="flex-1 space-y-5 overflow-y-auto rounded-b-xl p-4 -outline-offset-2">
            {children}
          </div>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

export function DrawerSection({ title, children }: { title: ReactNode; children: ReactNode }): ReactNode {
  return (
    <section className="space-y-2">
      <h3 className="font-semibold text-xs">{title}</h3>
      {children}
    </section>
  );
}
