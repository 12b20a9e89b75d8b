'use client';

import type { ReactNode } from 'react';
import { fieldScriptName } from '@/lib/scripts/transform/script-names';
import { MapScriptEditor, type ScriptContext } from './map-script-editor';

interface FieldScriptEditorProps {
  value: string;
  onChange(value: string): void;
  fieldIndex: number;
  context: ScriptContext;
}

export function FieldScriptEditor(props: FieldScriptEditorProps): ReactNode {
  const { definition, columns } = props.context;
  return (
    <MapScriptEditor
      {...props}
      kind="field"
      label={fieldScriptName(definition.fields[props.fieldIndex]?.target || 'this field')}
      placeholder={`answer = source.${columns[0]?.name ?? 'u_name'}.toUpperCase();`}
    />
  );
}
