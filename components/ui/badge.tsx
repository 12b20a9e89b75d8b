import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { STATUSES, type Status, TONE_CLASSES, type Tone } from './tones';

export function Badge({ tone = 'neutral', className, ...props }: ComponentProps<'span'> & { tone?: Tone }): ReactNode {
  const { soft, text } = TONE_CLASSES[tone];
  return (
    <span
      className={clsx(
        'inline-flex h-5 shrink-0 items-center gap-1.5 whitespace-nowrap rounded px-1.5 align-middle font-medium font-sans text-xs tracking-normal [&_svg]:size-3',
        soft,
        text,
        className,
      )}
      {...props}
    />
  );
}

export function Dot({ tone, pulse }: { tone: Tone; pulse?: boolean }): ReactNode {
  return (
    <span
      className={clsx(
        'inline-block size-1.5 shrink-0 rounded-full',
        TONE_CLASSES[tone].fill,
        pulse && 'motion-safe:animate-pulse',
      )}
    />
  );
}

export function StatusBadge({ status }: { status: Status }): ReactNode {
  const { label, tone } = STATUSES[status];
  return (
    <Badge tone={tone}>
      <Dot tone={tone} pulse={status === 'running' || status === 'loading'} />
      {label}
    </Badge>
  );
}
