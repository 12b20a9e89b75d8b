'use client';

import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { BOOLEAN_CHOICES } from '@/components/tables/condition-wording';
import { Button, IconButton } from '@/components/ui/button';
import { Input } from '@/components/ui/input';
import { Panel } from '@/components/ui/panel';
import { Switch } from '@/components/ui/switch';
import { columnOf, isWritable } from '@/lib/maps/map-fields';
import type { MapDefinition } from '@/lib/maps/schema';
import type { TargetColumn } from '@/lib/targets/types';
import { useEditorScope } from '../editor/editor-context';
import { useDefinition, useMapForm } from '../editor/map-form';
import { OptionSelect } from '../fields/option-select';

type Missing = NonNullable<MapDefinition['missing']>;
type Setting = [field: string, text: string];

const isActiveFlag = ({ name, type }: TargetColumn) =>
  type.kind === 'boolean' && /^(u_|is_)?(active|enabled)$/.test(name);

const firstSetting = (column: TargetColumn): Setting => [
  column.name,
  column.type.kind === 'boolean' ? String(!isActiveFlag(column)) : '',
];

export function FullFeedPanel({ hasKey, problems }: { hasKey: boolean; problems: string[] }): ReactNode {
  const { table } = useEditorScope();
  const { missing, fields } = useDefinition();
  const { patch } = useMapForm();
  // A record whose key was changed could never be matched when it comes back.
  const isKey = ({ name }: TargetColumn) =>
    name === table.primaryKey || fields.some(({ target, coalesce }) => coalesce && target === name);
  const columns = table.columns.filter((column) => isWritable(column) && !isKey(column));
  const start = { set: Object.fromEntries(columns.filter(isActiveFlag).map(firstSetting)), requireApproval: false };
  return (
    <Panel title="Missing records">
      <div className="flex flex-col gap-3">
        <Switch
          label="Each file is a full feed"
          description={
            hasKey
              ? 'A record that this map has loaded before, and that a file no longer names, is marked. It is never deleted, and gets its values back when it returns.'
              : 'This needs a key, to tell which records a file no longer names. Turn on Coalesce for a field.'
          }
          checked={missing !== null}
          disabled={!hasKey && !missing}
          onChange={({ target }) => patch({ missing: target.checked ? start : null })}
        />
        {missing && (
          <Marks {...{ missing, columns }} onChange={(change) => patch({ missing: { ...missing, ...change } })} />
        )}
        {problems.map((problem) => (
          <p key={problem} role="alert" className="pl-9.5 text-danger text-xs">
            {problem}
          </p>
        ))}
      </div>
    </Panel>
  );
}

interface MarksProps {
  missing: Missing;
  columns: TargetColumn[];
  onChange(change: Partial<Missing>): void;
}

function Marks({ missing, columns, onChange }: MarksProps): ReactNode {
  const { table, readOnly } = useEditorScope();
  const { fields } = useDefinition();
  const settings = Object.entries(missing.set);
  const write = (list: Setting[]) => onChange({ set: Object.fromEntries(list) });
  const settingFor = (name: string) => firstSetting(columnOf(table, name) as TargetColumn);
  const options = columns.map(({ name }) => ({ value: name, label: name, disabled: Object.hasOwn(missing.set, name) }));
  const unused = options.find(({ disabled }) => !disabled);
  return (
    <>
      <div className="flex flex-col items-start gap-2 pl-9.5">
        {settings.map(([name, text], index) => (
          <div key={index} className="flex flex-wrap items-center gap-2">
            <span className="w-7">{index ? 'and' : 'Set'}</span>
            <OptionSelect
              aria-label={`Field ${index + 1} to set`}
              className="w-40"
              value={name}
              options={options}
              onChange={(chosen) => write(settings.with(index, settingFor(chosen)))}
            />
            to
            <MarkValue {...{ name, text }} onChange={(value) => write(settings.with(index, [name, value]))} />
            {!readOnly && (
              <IconButton label={`Do not set ${name}`} onClick={() => write(settings.toSpliced(index, 1))}>
                <X />
              </IconButton>
            )}
            {fields.some(({ target }) => target === name) && (
              <p className="basis-full pl-9 text-muted text-xs">
                This field is mapped, so a record that returns takes its value from the file.
              </p>
            )}
          </div>
        ))}
        {!readOnly && unused && (
          <Button size="sm" onClick={() => write([...settings, settingFor(unused.value)])}>
            <Plus /> {settings.length ? 'Set another field' : 'Set a field'}
          </Button>
        )}
      </div>
      <Switch
        label="A person approves every mark"
        description="Holds each run that would mark a record as missing, even a single one."
        checked={missing.requireApproval}
        onChange={({ target }) => onChange({ requireApproval: target.checked })}
      />
    </>
  );
}

function MarkValue({ name, text, onChange }: { name: string; text: string; onChange(text: string): void }): ReactNode {
  const column = columnOf(useEditorScope().table, name);
  const choices = column?.type.kind === 'boolean' ? BOOLEAN_CHOICES : column?.choices?.values;
  const shared = { 'aria-label': `Value for ${name}`, className: 'w-40', value: text };
  if (!choices || column?.type.kind === 'array')
    return <Input {...shared} placeholder="Empty" onChange={({ target }) => onChange(target.value)} />;
  // A map file may spell a choice in another way, such as `no`.
  const isListed = !text || choices.some(({ value }) => value === text);
  const options = [{ value: '', label: 'Empty' }, ...choices, ...(isListed ? [] : [{ value: text, label: text }])];
  return <OptionSelect {...shared} options={options} onChange={onChange} />;
}
