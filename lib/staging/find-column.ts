import { foldKey } from '@/lib/targets/key-text';
import type { StagingColumn } from './types';

/** A map may call a column by its name or by its header. */
export function findStagingColumn(columns: StagingColumn[], source: string): StagingColumn | undefined {
  return columns.find(({ name }) => name === source) ?? columns.find(({ label }) => foldKey(label) === foldKey(source));
}
