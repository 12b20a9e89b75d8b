import type { ReactNode } from 'react';

export function Avatar({ name }: { name: string }): ReactNode {
  const initials = name
    .split(/\s+/)
    .slice(0, 2)
    .map(([first]) => first)
    .join('');
  return (
    <span
      aria-hidden
      className="grid size-6 shrink-0 place-items-center rounded-full bg-accent-soft font-semibold text-[10px] text-accent uppercase"
    >
      {initials}
    </span>
  );
}
