'use client';

import { ArrowLeft, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { Menu, MenuItem } from '@/components/ui/menu';
import { useEditorScope } from '../editor/editor-context';
import { useDefinition, useMapForm } from '../editor/map-form';

/** The fields to match on, one after another, when `keys` find nothing. */
export function FallbackKeys({ keys }: { keys: string[] }): ReactNode {
  const { readOnly } = useEditorScope();
  const { fields, fallbackKeys } = useDefinition();
  const { patch } = useMapForm();
  const write = (next: string[]) => patch({ fallbackKeys: next });
  const offered = [...new Set(fields.map(({ target }) => target))].filter(
    (target) => target && !keys.includes(target) && !fallbackKeys.includes(target),
  );
  if (fallbackKeys.length === 0 && (readOnly || offered.length === 0)) return null;
  return (
    <div className="flex flex-wrap items-center gap-1.5 text-muted text-xs">
      {fallbackKeys.length > 0
        ? 'Before inserting, try in turn:'
        : 'A fallback key, such as an email address, is tried before inserting.'}
      <ol aria-label="Fallback keys" className="flex flex-wrap gap-1.5 empty:hidden">
        {fallbackKeys.map((key, index) => (
          <li key={key} className="flex h-7 items-center rounded-md bg-hover text-ink [&_svg]:size-3.5">
            <span className="px-2 font-mono">{key}</span>
            {!readOnly && index > 0 && (
              <IconButton
                label={`Try ${key} earlier`}
                onClick={() => write(fallbackKeys.toSpliced(index - 1, 2, key, fallbackKeys[index - 1]))}
              >
                <ArrowLeft />
              </IconButton>
            )}
            {!readOnly && (
              <IconButton
                label={`Remove the fallback key ${key}`}
                onClick={() => write(fallbackKeys.toSpliced(index, 1))}
              >
                <X />
              </IconButton>
            )}
          </li>
        ))}
      </ol>
      {!readOnly && offered.length > 0 && (
        <Menu
          align="start"
          trigger={
            <Button size="sm" variant="ghost">
              <Plus /> Add fallback key
            </Button>
          }
        >
          {offered.map((target) => (
            <MenuItem key={target} onSelect={() => write([...fallbackKeys, target])}>
              {target}
            </MenuItem>
          ))}
        </Menu>
      )}
    </div>
  );
}
