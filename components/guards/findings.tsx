import type { ReactNode } from 'react';
import type { GuardFinding } from '@/lib/history/types';

export function Findings({ findings }: { findings: GuardFinding[] }): ReactNode {
  return (
    <ul className="space-y-0.5">
      {findings.map(({ name, step, message }) => (
        <li key={`${step} ${name}`}>{message}</li>
      ))}
    </ul>
  );
}
