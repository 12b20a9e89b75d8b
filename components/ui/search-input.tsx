'use client';

import clsx from 'clsx';
import { LoaderCircle, Search } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Input } from './input';
import { useUrlFilter } from './use-url-filter';

const TYPING_PAUSE_MS = 250;

export function SearchInput({
  label,
  param = 'q',
  className = 'w-64',
}: {
  label: string;
  param?: string;
  className?: string;
}): ReactNode {
  const [value, setValue, pending] = useUrlFilter(param);
  const [draft, setDraft] = useState<string | null>(null);
  const submit = useEffectEvent(() => {
    setValue(draft);
    setDraft(null);
  });
  useEffect(() => {
    if (draft === null) return;
    const timer = setTimeout(() => submit(), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  const Icon = pending ? LoaderCircle : Search;
  return (
    <div className={clsx('relative max-w-full', className)}>
      <Icon
        className={clsx(
          'pointer-events-none absolute top-2.25 left-2.5 size-3.5 text-muted',
          pending && 'animate-spin',
        )}
      />
      <Input
        type="search"
        aria-label={label}
        placeholder={label}
        value={draft ?? value ?? ''}
        onChange={(event) => setDraft(event.target.value)}
        className="pl-8"
      />
    </div>
  );
}
