'use client';

import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { Toast as Radix } from 'radix-ui';
import { type ReactNode, useEffect, useState } from 'react';
import { buttonClass } from './button';

interface Message {
  id: number;
  text: string;
  tone: 'success' | 'danger';
}

let show: ((message: Message) => void) | undefined;
let lastId = 0;

export function toast(text: string, tone: Message['tone'] = 'success'): void {
  show?.({ id: ++lastId, text, tone });
}

export function Toaster(): ReactNode {
  const [messages, setMessages] = useState<Message[]>([]);
  useEffect(() => {
    show = (message) => setMessages((shown) => [...shown.slice(-2), message]);
  }, []);
  return (
    <Radix.Provider>
      {messages.map(({ id, text, tone }) => (
        <Radix.Root
          key={id}
          duration={tone === 'danger' ? 15_000 : 4000}
          onOpenChange={() => setMessages((shown) => shown.filter((message) => message.id !== id))}
          className="overlay pointer-events-auto flex items-center gap-2.5 py-1.5 pr-1.5 pl-3"
        >
          {tone === 'danger' ? <CircleAlert className="text-danger" /> : <CircleCheck className="text-success" />}
          <Radix.Description className="wrap-anywhere flex-1">{text}</Radix.Description>
          <Radix.Close aria-label="Dismiss" className={buttonClass({ variant: 'ghost', size: 'icon' })}>
            <X />
          </Radix.Close>
        </Radix.Root>
      ))}
      <Radix.Viewport className="fixed bottom-5 left-1/2 z-60 flex w-96 max-w-[90vw] -translate-x-1/2 flex-col gap-2 outline-none" />
    </Radix.Provider>
  );
}
