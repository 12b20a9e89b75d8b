'use client';

import { Braces, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Input } from '@/components/ui/input';
import { Menu, MenuItem } from '@/components/ui/menu';
import { Panel } from '@/components/ui/panel';
import { Switch } from '@/components/ui/switch';
import { type MapScript, SCRIPT_EVENTS } from '@/lib/maps/schema';
import { eventScriptName } from '@/lib/scripts/transform/script-names';
import { MapScriptEditor, type ScriptContext } from './map-script-editor';
import { SCRIPT_KINDS } from './script-kinds';
import { snippetsFor } from './snippets';

interface MapScriptsProps {
  value: MapScript[];
  onChange(value: MapScript[]): void;
  context: ScriptContext;
}

/** The map editor's Scripts tab. */
export function MapScripts({ value, onChange, context }: MapScriptsProps): ReactNode {
  // Scripts have no ids, so after a removal the editors start afresh rather than keep a neighbour's undo history.
  const [removals, setRemovals] = useState(0);
  const add = (when: MapScript['when'], script = '') =>
    onChange([...value, { when, script, order: 100, active: true }]);
  const remove = (index: number) => {
    setRemovals(removals + 1);
    onChange(value.toSpliced(index, 1));
  };
  const addMenu = !context.readOnly && (
    <Menu
      align="start"
      trigger={
        <Button>
          <Plus />
          Add script
        </Button>
      }
    >
      {SCRIPT_EVENTS.map((when) => (
        <MenuItem key={when} onSelect={() => add(when)}>
          <span className="py-1">
            <span className="block font-medium">{SCRIPT_KINDS[when].label}</span>
            <span className="block text-muted text-xs">
              {SCRIPT_KINDS[when].runs.split('. ')[0].replace(/\.$/, '')}
            </span>
          </span>
        </MenuItem>
      ))}
    </Menu>
  );

  if (value.length === 0) {
    const starters = snippetsFor(context.columns, context.definition)
      .filter(({ kind }) => kind === 'onBefore' && !context.readOnly)
      .map(({ label, code }) => (
        <Button key={label} variant="ghost" onClick={() => add('onBefore', code)}>
          {label}
        </Button>
      ));
    return (
      <Panel>
        <EmptyState
          icon={<Braces />}
          title="This map has no scripts"
          actions={
            <>
              {addMenu}
              {starters}
            </>
          }
        >
          A script can pass over rows, set fields or write other records. ServiceNow’s transform scripts can be pasted
          in as they are.
        </EmptyState>
      </Panel>
    );
  }

  const byEvent = [...value.entries()].sort(
    ([, a], [, b]) => SCRIPT_EVENTS.indexOf(a.when) - SCRIPT_EVENTS.indexOf(b.when),
  );
  return (
    <div className="flex flex-col gap-3">
      {byEvent.map(([index, script]) => (
        <ScriptPanel
          key={`${removals}-${index}`}
          all={value}
          script={script}
          context={context}
          onChange={(change) => onChange(value.with(index, { ...script, ...change }))}
          onRemove={() => remove(index)}
        />
      ))}
      <div>{addMenu}</div>
    </div>
  );
}

interface ScriptPanelProps {
  all: MapScript[];
  script: MapScript;
  context: ScriptContext;
  onChange(change: Partial<MapScript>): void;
  onRemove(): void;
}

function ScriptPanel({ all, script, context, onChange, onRemove }: ScriptPanelProps): ReactNode {
  const name = eventScriptName(all, script);
  const { readOnly } = context;
  const actions = (
    <>
      {all.filter(({ when }) => when === script.when).length > 1 && (
        <span className="flex items-center gap-1.5 text-muted text-xs">
          Order
          <Input
            type="number"
            aria-label={`Order of ${name}`}
            value={script.order}
            disabled={readOnly}
            onChange={(event) => onChange({ order: Math.trunc(event.target.valueAsNumber) || 0 })}
            className="h-7 w-18 text-xs"
          />
        </span>
      )}
      <Switch
        label="Active"
        checked={script.active}
        disabled={readOnly}
        onChange={(event) => onChange({ active: event.target.checked })}
      />
      {!readOnly && (
        <IconButton label={`Remove ${name}`} onClick={onRemove}>
          <Trash2 />
        </IconButton>
      )}
    </>
  );
  return (
    <Panel title={name} description={SCRIPT_KINDS[script.when].runs} actions={actions}>
      <MapScriptEditor
        label={name}
        kind={script.when}
        value={script.script}
        onChange={(code) => onChange({ script: code })}
        context={context}
      />
    </Panel>
  );
}
