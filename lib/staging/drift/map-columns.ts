import type { MapDefinition } from '@/lib/maps/schema';

// source.u_x, source['u_x'] and source.getValue('u_x').
const READ_BY_SCRIPT = /(?<=\bsource\s*(?:\.\s*|\[\s*['"]|\.\s*get\w+\(\s*['"]))u_[\p{L}\p{M}\p{N}_]+/gu;

/** The columns that a map's fields are fed from, each as the map spells it. */
export function mappedColumns({ fields }: MapDefinition): string[] {
  return fields.flatMap(({ source }) => source ?? []);
}

export function scriptedColumns({ fields, scripts }: MapDefinition): string[] {
  return [...fields, ...scripts].flatMap(({ script }) => script?.match(READ_BY_SCRIPT) ?? []);
}

/** The map with each column that it reads, in fields and in scripts, called what `rename` answers. */
export function withColumnsRenamed(map: MapDefinition, rename: (column: string) => string): MapDefinition {
  const inScript = (script: string) => script.replace(READ_BY_SCRIPT, (column) => rename(column));
  return {
    ...map,
    fields: map.fields.map((field) => ({
      ...field,
      ...(field.source && { source: rename(field.source) }),
      ...(field.script && { script: inScript(field.script) }),
    })),
    scripts: map.scripts.map((entry) => ({ ...entry, script: inScript(entry.script) })),
  };
}
