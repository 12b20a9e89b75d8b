import type { ScriptContext } from '@/components/scripts/map-script-editor';
import { useEditorScope } from './editor-context';
import { useDefinition } from './map-form';

export function useScriptContext(): ScriptContext {
  return { ...useEditorScope(), definition: useDefinition() };
}
