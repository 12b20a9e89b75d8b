'use client';

import clsx from 'clsx';
import type { ReactNode } from 'react';
import { type FieldPathByValue, useFormContext, useWatch } from 'react-hook-form';
import { Badge } from '@/components/ui/badge';
import { Input } from '@/components/ui/input';
import { Switch } from '@/components/ui/switch';
import type { GuardName } from '@/lib/history/types';
import type { MapDefinition } from '@/lib/maps/schema';

interface GuardRuleProps {
  name: GuardName;
  title: string;
  /** Why the guard can never hold a run of this map. */
  idle?: string | false;
  problems: string[];
  /** A sentence that says when it holds a run. */
  children: ReactNode;
}

export function GuardRule({ name, title, idle, problems, children }: GuardRuleProps): ReactNode {
  const { register } = useFormContext<MapDefinition>();
  const isOn = useWatch<MapDefinition>({ name: `guards.${name}.on` });
  return (
    <li className="px-3 py-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Switch label={title} {...register(`guards.${name}.on`)} />
        {!isOn ? <Badge tone="warning">Off</Badge> : idle && <Badge>{idle}</Badge>}
      </div>
      <p className={clsx('mt-0.5 pl-9.5 leading-7', (!isOn || idle) && 'text-muted')}>{children}</p>
      {problems.map((problem) => (
        <p key={problem} role="alert" className="pl-9.5 text-danger text-xs">
          {problem}
        </p>
      ))}
    </li>
  );
}

/** A number that is edited in the middle of its sentence. */
export function Limit({ path, label }: { path: FieldPathByValue<MapDefinition, number>; label: string }): ReactNode {
  const { register } = useFormContext<MapDefinition>();
  const isPercent = path.endsWith('.percent');
  return (
    <span className="whitespace-nowrap">
      <Input
        type="number"
        aria-label={label}
        min={0}
        max={isPercent ? 100 : undefined}
        step={isPercent ? 'any' : 1}
        className={clsx('h-6 px-1.5 tabular-nums', isPercent ? 'mr-0.5 w-15' : 'w-20')}
        {...register(path, { valueAsNumber: true })}
      />
      {isPercent && '%'}
    </span>
  );
}
