'use client';

import { parseAsString, useQueryStates } from 'nuqs';
import type { ReactNode } from 'react';
import { OptionSelect } from '@/components/maps/fields/option-select';
import { STATUSES } from '@/components/ui/tones';
import type { ComparableRun } from '@/lib/history/compare/comparable-runs';

const PARAMS = { with: parseAsString, change: parseAsString, page: parseAsString };

export function ChooseRun({ runs, chosen }: { runs: ComparableRun[]; chosen: number }): ReactNode {
  const [, setParams] = useQueryStates(PARAMS, { shallow: false });
  const options = runs.map(({ id, status, fileName }) => ({
    value: String(id),
    label: [`Run ${id}`, STATUSES[status].label, fileName].filter(Boolean).join(' · '),
  }));
  const isOffered = runs.some(({ id }) => id === chosen);
  return (
    <OptionSelect
      aria-label="Compare with"
      className="w-72"
      value={String(chosen)}
      options={isOffered ? options : [{ value: String(chosen), label: `Run ${chosen}` }, ...options]}
      onChange={(id) => setParams({ with: id, change: null, page: null })}
    />
  );
}
