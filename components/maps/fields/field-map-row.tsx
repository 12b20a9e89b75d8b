'use client';

import clsx from 'clsx';
import { ArrowRight, ChevronDown, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Button } from '@/components/ui/button';
import { Switch } from '@/components/ui/switch';

export const ROW_GRID = 'grid grid-cols-[minmax(0,1fr)_1rem_minmax(0,1fr)_2rem_3.5rem] items-center gap-x-2 px-3';

interface FieldMapRowProps {
  /** Names the row's controls for assistive technology. */
  name: string;
  source: ReactNode;
  target: ReactNode;
  /** A line under each of the two. */
  sourceNote: ReactNode;
  targetNote: ReactNode;
  isKey: boolean;
  onKeyChange: (isKey: boolean) => void;
  problems: string[];
  readOnly: boolean;
  onToggle: () => void;
  onRemove: () => void;
  /** The settings, while the row is open. */
  children?: ReactNode;
}

/** The frame of one field map. It knows nothing of where values come from or go. */
export function FieldMapRow({ name, problems, readOnly, children, ...row }: FieldMapRowProps): ReactNode {
  const item = useRef<HTMLLIElement>(null);
  const isOpen = Boolean(children);
  useEffect(() => {
    if (isOpen) item.current?.scrollIntoView({ block: 'nearest' });
  }, [isOpen]);
  return (
    <li ref={item} aria-label={name} className={clsx('border-b last:border-b-0', children && 'bg-subtle')}>
      <div className={clsx(ROW_GRID, 'gap-y-1 py-2')}>
        {row.source}
        <ArrowRight className="text-muted" />
        {row.target}
        <Switch
          aria-label={`Coalesce on ${name}`}
          className="justify-center"
          checked={row.isKey}
          disabled={readOnly}
          onChange={(event) => row.onKeyChange(event.target.checked)}
        />
        <div className="flex">
          <Button
            variant="ghost"
            size="icon"
            aria-label={`Settings of ${name}`}
            aria-expanded={isOpen}
            onClick={row.onToggle}
          >
            <ChevronDown className={clsx(children && 'rotate-180')} />
          </Button>
          {!readOnly && (
            <Button variant="ghost" size="icon" aria-label={`Remove ${name}`} onClick={row.onRemove}>
              <X />
            </Button>
          )}
        </div>
        <p className="self-start truncate px-0.5 text-muted text-xs leading-5">{row.sourceNote}</p>
        <div className="col-span-3 col-start-3 flex min-h-5 flex-wrap items-center gap-1 px-0.5 text-muted text-xs">
          {row.targetNote}
        </div>
        {problems.map((problem) => (
          <p key={problem} className="col-span-full px-0.5 text-danger text-xs">
            {problem}
          </p>
        ))}
      </div>
      {children}
    </li>
  );
}
