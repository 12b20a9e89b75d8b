'use client';

import { Search } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useEffect, useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { SearchBox } from './search-box';

/** The sidebar's search button, which Ctrl+K and ⌘K press from any screen. */
export function SearchDialog(): ReactNode {
  const [open, setOpen] = useState(false);
  const [text, setText] = useState('');
  const close = () => setOpen(false);
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== 'k' || !(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
      event.preventDefault();
      setOpen(true);
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);

  const trigger = (
    <button
      type="button"
      aria-keyshortcuts="Control+K Meta+K"
      className="mb-1.5 flex h-7.5 shrink-0 items-center gap-2.5 rounded-md border bg-surface px-2 text-muted hover:text-ink"
    >
      <Search />
      <span className="flex-1 text-left">Search</span>
      <kbd aria-hidden className="font-sans text-xs">
        Ctrl K
      </kbd>
    </button>
  );
  return (
    <Dialog wide title="Search" trigger={trigger} open={open} onOpenChange={setOpen}>
      <SearchBox text={text} onTextChange={setText} onLeave={close} />
      <Link
        className="link self-end text-xs"
        href={`/search?q=${encodeURIComponent(text.toWellFormed())}`}
        prefetch={false}
        onClick={close}
      >
        Open as a page
      </Link>
    </Dialog>
  );
}
