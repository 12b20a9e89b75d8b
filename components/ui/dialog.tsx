'use client';

import clsx from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { Button } from './button';

export interface DialogProps {
  title: ReactNode;
  description?: ReactNode;
  /** The button that opens it. Without one, control it with `open`. */
  trigger?: ReactNode;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  wide?: boolean;
  children?: ReactNode;
}

export function Dialog({ title, description, trigger, wide, children, ...state }: DialogProps): ReactNode {
  return (
    <Radix.Root {...state}>
      {trigger && <Radix.Trigger asChild>{trigger}</Radix.Trigger>}
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-50 grid items-start justify-items-center overflow-y-auto bg-black/40 px-4 py-[12vh]">
          <Content
            {...(description ? {} : { 'aria-describedby': undefined })}
            className={clsx(
              'overlay relative flex w-full min-w-0 flex-col gap-4 rounded-xl p-5',
              wide ? 'max-w-3xl' : 'max-w-md',
            )}
          >
            <div className="wrap-anywhere pr-8">
              <Radix.Title className="font-semibold text-base">{title}</Radix.Title>
              {description && <Radix.Description className="mt-1 text-muted">{description}</Radix.Description>}
            </div>
            {children}
            <CloseButton className="absolute top-4 right-4" />
          </Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

/** What has the focus, or the button of the menu that has it. */
function findOpener(): HTMLElement | null {
  const focused = document.activeElement as HTMLElement | null;
  const menuButtonId = focused?.closest('[role=menu]')?.getAttribute('aria-labelledby');
  return menuButtonId ? document.getElementById(menuButtonId) : focused;
}

// Radix returns the focus only to its own trigger, which a controlled dialog lacks.
function Content(props: Radix.DialogContentProps): ReactNode {
  const [opener] = useState(findOpener);
  return <Radix.Content onCloseAutoFocus={() => opener?.focus()} {...props} />;
}

export function CloseButton({ className }: { className?: string }): ReactNode {
  return (
    <Radix.Close asChild>
      <Button variant="ghost" size="icon" aria-label="Close" className={className}>
        <X />
      </Button>
    </Radix.Close>
  );
}

/** Cancel, then the given buttons. Put it inside the dialog's form. */
export function DialogFooter({
  cancelLabel = 'Cancel',
  children,
}: {
  cancelLabel?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="mt-1 flex justify-end gap-2">
      <Radix.Close asChild>
        <Button>{cancelLabel}</Button>
      </Radix.Close>
      {children}
    </div>
  );
}
