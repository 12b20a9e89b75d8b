import type { MapDefinition, MapScript } from '@/lib/maps/schema';

export function fieldScriptName(target: string): string {
  return `Script for ${target}`;
}

/** Such as `onBefore script`, or `onBefore script 2` where the map has several. */
export function eventScriptName(scripts: MapDefinition['scripts'], script: MapScript): string {
  const alike = scripts.filter(({ when }) => when === script.when);
  const name = script.when === 'map' ? 'Map script' : `${script.when} script`;
  return alike.length > 1 ? `${name} ${alike.indexOf(script) + 1}` : name;
}
