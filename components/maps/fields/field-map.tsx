'use client';

import { memo, type ReactNode } from 'react';
import { columnOf, findSource } from '@/lib/maps/map-fields';
import { isSameJson } from '@/lib/maps/map-file';
import type { FieldMap } from '@/lib/maps/schema';
import type { ColumnFormat } from '@/lib/targets/values/types';
import { useEditorScope } from '../editor/editor-context';
import { FieldMapRow } from './field-map-row';
import { FieldSettings } from './field-settings';
import { FieldSummary } from './field-summary';
import { type Option, OptionSelect } from './option-select';

/** No staging column has this name. */
export const SCRIPT_SOURCE = '[Script]';

export interface FieldActions {
  edit(index: number, patch: Partial<FieldMap>): void;
  remove(index: number): void;
  toggle(index: number): void;
}

interface FieldMapProps {
  index: number;
  state: {
    field: FieldMap;
    open: boolean;
    /** The control to focus in a row that was just added. */
    focus: 'source' | 'target' | undefined;
    problems: string[];
    shownFormat: ColumnFormat | undefined;
    mapCopiesEmpty: boolean;
  };
  sources: Option[];
  targets: Option[];
  actions: FieldActions;
}

function FieldMapItem({ index, state, sources, targets, actions }: FieldMapProps): ReactNode {
  const { field, open, focus, problems, shownFormat, mapCopiesEmpty } = state;
  const { table, columns, readOnly } = useEditorScope();
  const column = columnOf(table, field.target);
  const source = findSource(columns, field.source);
  const name = field.target || 'new field map';
  const onChange = (patch: Partial<FieldMap>) => actions.edit(index, patch);
  return (
    <FieldMapRow
      {...{ name, problems, readOnly }}
      source={
        <OptionSelect
          aria-label={`Source of ${name}`}
          placeholder="Choose a column"
          autoFocus={focus === 'source'}
          disabled={readOnly}
          options={sources}
          value={field.script === undefined ? (source?.name ?? field.source ?? '') : SCRIPT_SOURCE}
          onChange={(chosen) =>
            onChange(
              chosen === SCRIPT_SOURCE
                ? { source: undefined, script: `answer = ${source ? `source.${source.name}` : "''"};` }
                : { source: chosen, script: undefined },
            )
          }
        />
      }
      target={
        <OptionSelect
          aria-label={`Target of ${name}`}
          placeholder="Choose a field"
          autoFocus={focus === 'target'}
          disabled={readOnly}
          options={targets}
          value={field.target}
          onChange={(target) => onChange({ target })}
        />
      }
      sourceNote={field.script === undefined ? source?.samples.join(' · ') : <code>{field.script}</code>}
      targetNote={column && <FieldSummary {...{ field, column, shownFormat }} />}
      isKey={field.coalesce}
      onKeyChange={(coalesce) => onChange({ coalesce })}
      onToggle={() => actions.toggle(index)}
      onRemove={() => actions.remove(index)}
    >
      {open && <FieldSettings {...{ index, field, column, onChange, shownFormat, mapCopiesEmpty }} />}
    </FieldMapRow>
  );
}

/** The form copies its values at each edit, so rows are compared by content, and an edit redraws just one. */
export const FieldMapEditor = memo(
  FieldMapItem,
  ({ state: before, ...old }, { state: after, ...current }) =>
    (Object.keys(old) as (keyof typeof old)[]).every((key) => old[key] === current[key]) && isSameJson(before, after),
);
