import { createContext, use } from 'react';
import type { SourceColumn } from '@/lib/maps/editor-data';
import type { Catalog, TargetTable } from '@/lib/targets/types';

/** What every part of the editor may need, and what stays the same while the map is edited. */
export interface EditorScope {
  /** The import set that is previewed, where the staging table still has one. */
  importSetId: number | null;
  columns: SourceColumn[];
  table: TargetTable;
  catalog: Catalog;
  readOnly: boolean;
}

export const EditorContext = createContext<EditorScope | null>(null);

export function useEditorScope(): EditorScope {
  const scope = use(EditorContext);
  if (!scope) throw new Error('This part belongs inside the map editor.');
  return scope;
}
