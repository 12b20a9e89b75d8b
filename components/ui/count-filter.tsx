'use client';

import clsx from 'clsx';
import type { ReactNode } from 'react';
import { STAT_CELL, STAT_GROUP, StatContent } from './stat';
import type { Tone } from './tones';
import { useUrlFilter } from './use-url-filter';

interface CountFilterProps {
  label: string;
  param: string;
  /** A null value is "all". */
  items: { value: string | null; label: string; count: number; tone?: Tone }[];
}

/** Counts that filter the table below them, through the URL. */
export function CountFilter({ label, param, items }: CountFilterProps): ReactNode {
  const [chosen, choose] = useUrlFilter(param);
  return (
    <fieldset aria-label={label} className={STAT_GROUP}>
      {items.map((item) => (
        <button
          key={item.label}
          type="button"
          aria-pressed={chosen === item.value}
          onClick={() => choose(chosen === item.value ? null : item.value)}
          className={clsx(
            STAT_CELL,
            '-outline-offset-2 hover:bg-subtle aria-pressed:bg-subtle aria-pressed:shadow-[inset_0_-2px_var(--color-ink)]',
          )}
        >
          <StatContent label={item.label} value={item.count} tone={item.tone} />
        </button>
      ))}
    </fieldset>
  );
}
