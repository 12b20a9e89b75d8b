import { type FieldDiff, fieldDiffs } from '@/lib/history/field-diffs';
import { loadDisplay } from '@/lib/history/load-display';
import { mergeChanges } from '@/lib/history/merge-changes';
import type { Change, ColumnFormats, RowOutcome } from '@/lib/history/types';
import { getImportSet } from '@/lib/staging/import-sets';
import { readRows } from '@/lib/staging/read-rows';
import { cellText, shortened } from '@/lib/staging/types';
import { loadCatalog } from '@/lib/targets/catalog';
import type { Catalog } from '@/lib/targets/types';
import { checkMap, type MapProblem } from '@/lib/transform/check-map';
import { sourceIndex } from '@/lib/transform/map-names';
import { previewMap } from '@/lib/transform/preview-map';
import { PREVIEW_ROWS, type PreviewWindow } from './preview-request';
import type { MapDefinition } from './schema';

export interface PreviewedRow {
  outcome: RowOutcome;
  /** Its key or, without one, its first cell. */
  label: string;
  diffs: FieldDiff[];
  /** What it writes besides its own record, such as a referenced record that it creates. */
  sideEffects: { id: number; kind: Change['kind']; target: string; diffs: FieldDiff[] }[];
}

export interface EditorPreview {
  /** While there are any, no rows are tried. */
  problems: MapProblem[];
  rows: PreviewedRow[];
  formats: ColumnFormats;
}

/** Checks a map, tries it on a window of rows, and puts each row's writes beside its outcome. */
export async function previewForEditor(
  definition: MapDefinition,
  { importSetId, firstRow }: PreviewWindow,
  signal?: AbortSignal,
): Promise<EditorPreview> {
  const numbers = Array.from({ length: PREVIEW_ROWS }, (_, offset) => firstRow + offset);
  const [set, staged, catalog] = await Promise.all([
    getImportSet(importSetId),
    readRows(importSetId, numbers),
    loadCatalog(),
  ]);
  const problems = checkMap(definition, catalog, set.columns);
  if (problems.length > 0 || staged.length === 0) return { problems, rows: [], formats: {} };

  const { outcomes, changes, formats } = await previewMap({ importSetId, definition, rows: numbers, signal });
  const display = await loadDisplay(catalog, changes);
  const diffsOf = (change: Change) =>
    fieldDiffs(change, display).filter(({ field }) => !isMadeUpId(change, field, catalog, definition));
  const keyCells = definition.fields.flatMap(({ coalesce, source }) =>
    coalesce && source ? sourceIndex(set.columns, source) : [],
  );
  const cellsByRow = new Map(staged.map((row) => [row.row, shortened(row).cells]));
  const rows = outcomes.map((outcome) => {
    const written = mergeChanges(changes.filter(({ row }) => row === outcome.row));
    const own = written.filter(({ cause }) => cause === 'row');
    return {
      outcome,
      label: (keyCells.length > 0 ? keyCells : [0])
        .map((index) => cellText(cellsByRow.get(outcome.row)?.[index]))
        .join(' · '),
      diffs: own.flatMap(diffsOf),
      sideEffects: written
        .filter((change) => !own.includes(change))
        .map((change, id) => ({ id, kind: change.kind, target: change.target, diffs: diffsOf(change) })),
    };
  });
  return { problems, rows: rows.sort((a, b) => a.outcome.row - b.outcome.row), formats };
}

/** A preview makes up the ids that the database would generate, so showing them would mislead. */
function isMadeUpId({ kind, target }: Change, field: string, catalog: Catalog, map: MapDefinition): boolean {
  const isMapped = target === map.target && map.fields.some((each) => each.target === field);
  return kind === 'insert' && field === catalog[target].primaryKey && !isMapped;
}
