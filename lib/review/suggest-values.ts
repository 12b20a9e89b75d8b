import { distance } from 'fastest-levenshtein';
import { rawSql } from '@/db/connection';
import type { MapDefinition } from '@/lib/maps/schema';
import { foldKey } from '@/lib/targets/key-text';
import { type Catalog, quoteName } from '@/lib/targets/types';
import { targetIndex } from '@/lib/transform/map-names';

const MOST_CANDIDATES = 5000;
const SUGGESTIONS = 3;
const SHORTEST_STEM = 3;

/**
 * For each unknown value of a reference or choice field, the known ones that it may have meant, best first. A large
 * table is searched only for a single value, since each costs a scan.
 */
export async function suggestValues(
  catalog: Catalog,
  map: MapDefinition,
  field: string,
  values: string[],
): Promise<string[][]> {
  const candidates = (await readCandidates(catalog, map, field, values)).map((text) => ({ text, key: foldKey(text) }));
  return values.map((value) => closest(foldKey(value), candidates));
}

async function readCandidates(
  catalog: Catalog,
  map: MapDefinition,
  field: string,
  values: string[],
): Promise<string[]> {
  const column = catalog[map.target]?.columns.find(({ name }) => name === field);
  if (!column?.reference) return column?.choices?.values.flatMap(({ value, label }) => [label, value]) ?? [];
  const table = catalog[column.reference.table];
  const matchedName = map.fields.find(({ target }) => target === field)?.referenceField ?? table.displayColumn;
  const matched = table.columns[targetIndex(table, matchedName)];
  // A number or an id that is nearly the same names an unrelated record.
  if (matched?.type.kind !== 'text') return [];
  const text = `${quoteName(matched.name)}::text collate "C"`;
  const read = async (where: string, parameters: string[] = []) => {
    const query = `select ${text} from ${table.sqlName} where ${where} limit ${MOST_CANDIDATES + 1}`;
    return (await rawSql().unsafe(query, parameters).values()).map(([found]) => found as string);
  };
  const all = await read(`${text} <> ''`);
  if (all.length <= MOST_CANDIDATES) return all;
  if (values.length > 1) return [];
  // One slip leaves one half of a value as it was.
  const letters = [...foldKey(values[0])];
  const middle = letters.length >> 1;
  const halves = await Promise.all([
    read(`starts_with(lower(${text}), $1::text)`, [letters.slice(0, middle).join('')]),
    read(`right(lower(${text}), length($1::text)) = $1::text`, [letters.slice(middle).join('')]),
  ]);
  return halves.flat();
}

function closest(key: string, candidates: { text: string; key: string }[]): string[] {
  const allowed = key.length < 4 ? 1 : key.length < 12 ? 2 : 3;
  const near = new Map<string, { text: string; slips: number }>();
  for (const { text, key: other } of candidates) {
    const isStem =
      Math.min(key.length, other.length) >= SHORTEST_STEM && (other.startsWith(key) || key.startsWith(other));
    const slips = Math.abs(key.length - other.length) > allowed ? Infinity : distance(key, other);
    if ((isStem || slips <= Math.min(allowed, key.length / 2)) && !near.has(other)) {
      near.set(other, { text, slips: Math.min(slips, allowed + 1) });
    }
  }
  return [...near.values()]
    .sort((a, b) => a.slips - b.slips || a.text.length - b.text.length || a.text.localeCompare(b.text, 'en'))
    .slice(0, SUGGESTIONS)
    .map(({ text }) => text);
}
