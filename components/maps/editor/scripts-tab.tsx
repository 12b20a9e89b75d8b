'use client';

import type { ReactNode } from 'react';
import { MapScripts } from '@/components/scripts/map-scripts';
import { useMapForm } from './map-form';
import { useScriptContext } from './use-script-context';

export function ScriptsTab(): ReactNode {
  const context = useScriptContext();
  const { patch } = useMapForm();
  return <MapScripts value={context.definition.scripts} onChange={(scripts) => patch({ scripts })} context={context} />;
}
