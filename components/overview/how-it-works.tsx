import { FileInput, History, ShieldCheck, Waypoints } from 'lucide-react';
import type { ReactNode } from 'react';

const STEPS = [
  { icon: FileInput, title: 'Stage', text: 'A file becomes an import set. Your tables are not touched yet.' },
  { icon: Waypoints, title: 'Map', text: 'Match its columns to fields, and choose the key that finds a record.' },
  { icon: ShieldCheck, title: 'Run', text: 'Try a dry run first. A real run is written whole or not at all.' },
  { icon: History, title: 'Inspect', text: 'Each row shows what it matched, what it changed, and why.' },
];

export function HowItWorks(): ReactNode {
  return (
    <ol aria-label="How an import works" className="mt-2 grid gap-x-4 gap-y-6 sm:grid-cols-2 lg:grid-cols-4">
      {STEPS.map(({ icon: Icon, title, text }) => (
        <li key={title} className="group">
          <p className="flex items-center gap-2 font-medium">
            <Icon className="text-accent" />
            {title}
            <span className="ml-1 flex-1 border-t group-last:hidden" />
          </p>
          <p className="mt-1.5 text-muted text-xs leading-4.5">{text}</p>
        </li>
      ))}
    </ol>
  );
}
