'use client';

import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { formatCount } from '@/components/ui/format';
import { Panel } from '@/components/ui/panel';
import type { FieldMap } from '@/lib/maps/schema';
import { useEditorScope } from '../editor/editor-context';
import { useDefinition } from '../editor/map-form';
import { findUnmapped } from './unmapped';

const SHOWN_AT_FIRST = 24;

export function UnmappedPanel({ onAdd }: { onAdd: (start: Partial<FieldMap>) => void }): ReactNode {
  const scope = useEditorScope();
  const { columns, mandatory } = findUnmapped(useDefinition(), scope.columns, scope.table);
  if (columns.length + mandatory.length === 0) return null;
  return (
    <Panel title="Not mapped">
      <div className="flex flex-col gap-3">
        <Names
          sentence={
            <span className="text-warning">
              {formatCount(mandatory.length, 'mandatory field')}, which a new record needs.
            </span>
          }
          noun="field"
          names={mandatory.map(({ name }) => ({ name, label: name }))}
          onPick={(target) => onAdd({ target })}
        />
        <Names
          sentence={`${formatCount(columns.length, 'column')} of the file, which this map does not load.`}
          noun="column"
          names={columns}
          onPick={(source) => onAdd({ source })}
        />
      </div>
    </Panel>
  );
}

interface NamesProps {
  sentence: ReactNode;
  noun: string;
  names: { name: string; label: string }[];
  onPick: (name: string) => void;
}

function Names({ sentence, noun, names, onPick }: NamesProps): ReactNode {
  const { readOnly } = useEditorScope();
  const [showAll, setShowAll] = useState(false);
  if (names.length === 0) return null;
  const shown = showAll ? names : names.slice(0, SHOWN_AT_FIRST);
  return (
    <div>
      <p className="mb-1.5 text-muted text-xs">{sentence}</p>
      <div className="flex flex-wrap gap-1.5">
        {shown.map(({ name, label }) =>
          readOnly ? (
            <Badge key={name}>{label || name}</Badge>
          ) : (
            <Button key={name} size="sm" aria-label={`Map the ${noun} ${label || name}`} onClick={() => onPick(name)}>
              <Plus className="text-muted" />
              <span className="max-w-56 truncate">{label || name}</span>
            </Button>
          ),
        )}
        {shown.length < names.length && (
          <Button size="sm" variant="ghost" onClick={() => setShowAll(true)}>
            Show {names.length - shown.length} more
          </Button>
        )}
      </div>
    </div>
  );
}
