'use client';

import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Menu, MenuItem } from '@/components/ui/menu';
import type { Snippet } from './snippets';

interface SnippetMenuProps {
  snippets: Snippet[];
  script: string;
  onChange(script: string): void;
}

/** A starter is added below whatever has been written, which it never replaces. */
export function SnippetMenu({ snippets, script, onChange }: SnippetMenuProps): ReactNode {
  if (snippets.length === 0) return null;
  return (
    <Menu
      trigger={
        <Button size="sm" variant="ghost">
          <Sparkles />
          Starters
        </Button>
      }
    >
      {snippets.map(({ label, code }) => (
        <MenuItem key={label} onSelect={() => onChange(script.trim() ? `${script.trimEnd()}\n\n${code}` : code)}>
          {label}
        </MenuItem>
      ))}
    </Menu>
  );
}
