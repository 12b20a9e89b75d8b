import type { MapDefinition } from '@/lib/maps/schema';
import type { StagingColumn } from '@/lib/staging/types';
import type { ScriptSource } from '../sandbox/wire';
import type { ScriptLibrary } from '../types';
import { eventScriptName, fieldScriptName } from './script-names';
import type { RunFacts, Setup } from './wire';

/** What the sandbox needs for a map, or null if the map has nothing to run there. */
export function planScripts(
  map: MapDefinition,
  columns: StagingColumn[],
  library: ScriptLibrary,
  facts: RunFacts,
): Setup | null {
  const fields = map.fields.map(({ script, target }): ScriptSource | null =>
    script === undefined ? null : { name: fieldScriptName(target), code: script, shares: 'vars' },
  );
  const active = map.scripts.filter((each) => each.active && each.script.trim()).sort((a, b) => a.order - b.order);
  const events: Setup['events'] = {};
  for (const each of active) {
    const shares = each.when === 'onStart' ? 'all' : 'vars';
    events[each.when] ??= [];
    events[each.when]?.push({ name: eventScriptName(map.scripts, each), code: each.script, shares });
  }
  const rules = map.runBusinessRules ? library.rules : [];
  if (active.length === 0 && !fields.some(Boolean) && !rules.some(({ table }) => table === map.target)) return null;

  const code = [...map.fields, ...active].map(({ script }) => script).join('\n');
  const named = columns.flatMap(({ name }, place) => (code.includes(name) ? place : []));
  return { ...facts, columns: columns.map(({ name }) => name), named, fields, events, rules };
}
