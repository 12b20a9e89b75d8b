'use client';

import type { ReactNode } from 'react';
import { MapScriptEditor } from '@/components/scripts/map-script-editor';
import { fieldScriptName } from '@/lib/scripts/transform/script-names';
import { useScriptContext } from '../editor/use-script-context';

interface FieldScriptProps {
  index: number;
  value: string;
  onChange: (script: string) => void;
}

export function FieldScript({ index, value, onChange }: FieldScriptProps): ReactNode {
  const context = useScriptContext();
  return (
    <div className="flex flex-col gap-1.5">
      <p className="text-xs">
        <span className="font-medium">Source script</span>
        <span className="ml-2 text-muted">Set answer to the field’s value.</span>
      </p>
      <MapScriptEditor
        {...{ value, onChange, context }}
        kind="field"
        fieldIndex={index}
        label={fieldScriptName(context.definition.fields[index]?.target || 'this field')}
        placeholder={`answer = source.${context.columns[0]?.name ?? 'u_name'}.toUpperCase();`}
      />
    </div>
  );
}
