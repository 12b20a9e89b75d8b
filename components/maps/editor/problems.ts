import { type MapDefinition, mapSchema } from '@/lib/maps/schema';
import type { MapProblem } from '@/lib/transform/check-map';

/** What the schema alone finds wrong, without asking the server. */
export function schemaProblems(definition: MapDefinition): MapProblem[] {
  const issues = mapSchema.safeParse(definition).error?.issues ?? [];
  return issues.map(({ path, message }) => ({ path: path.join('.'), message }));
}

/** The messages about a key of the map, or anything inside it. */
export function messagesAt(problems: MapProblem[], path: string): string[] {
  const inside = problems.filter((problem) => problem.path === path || problem.path.startsWith(`${path}.`));
  return [...new Set(inside.map(({ message }) => message))];
}
