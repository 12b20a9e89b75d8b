import { type Display, type FieldDiff, fieldDiffs } from '@/lib/history/field-diffs';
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
  const display = withNewRecords(() => undefined, changes, catalog);
  const keyCells = definition.fields.flatMap(({ coalesce, source }) =>
    coalesce && source ? sourceIndex(set.columns, source) : [],
  );
  const cellsByRow = new Map(staged.map((row) => [row.row, shortened(row).cells]));
  const rows = outcomes.map((outcome) => {
    const written = changes.filter(({ row }) => row === outcome.row);
    const own = written.filter(({ cause }) => cause === 'row');
    return {
      outcome,
      label: (keyCells.length > 0 ? keyCells : [0])
        .map((index) => cellText(cellsByRow.get(outcome.row)?.[index]))
        .join(' · '),
      diffs: own.length > 0 ? fieldDiffs(own.reduce(merge), display) : [],
      sideEffects: written
        .filter((change) => !own.includes(change))
        .map((change, id) => ({ id, kind: change.kind, target: change.target, diffs: fieldDiffs(change, display) })),
    };
  });
  return { problems, rows: rows.sort((a, b) => a.outcome.row - b.outcome.row), formats };
}

/** A link to a later row is a second write to the row's record. */
function merge(first: Change, second: Change): Change {
  return {
    ...first,
    before: first.before && { ...second.before, ...first.before },
    after: { ...first.after, ...second.after },
  };
}

/** Records that the preview inserted were rolled back, so their names come from the changes themselves. */
function withNewRecords(stored: Display, changes: Change[], catalog: Catalog): Display {
  const inserts = changes.filter(({ kind }) => kind === 'insert');
  return (table, field, value) => {
    const reference = catalog[table].columns.find(({ name }) => name === field)?.reference;
    const inserted =
      reference &&
      inserts.find(({ target, after }) => target === reference.table && after?.[reference.column] === value);
    return inserted?.after?.[catalog[inserted.target].displayColumn] || stored(table, field, value);
  };
}
