import type { ReactNode } from 'react';
import type { Column } from '@/components/data-table/column';
import { SimpleTable } from '@/components/data-table/simple-table';
import { InlineDiff } from '@/components/runs/change-diff';
import { RecordLink } from '@/components/runs/record-link';
import { Badge } from '@/components/ui/badge';
import { formatCount, formatNumber } from '@/components/ui/format';
import { Panel } from '@/components/ui/panel';
import { Stats } from '@/components/ui/stat';
import type { Undo } from '@/db/schema/undo';
import { pageConflicts, type ShownSample, showSamples } from '@/lib/history/undo/read-undo';
import { type TableSummary, UNDO_ACTIONS, undoCounts } from '@/lib/history/undo/types';
import { loadCatalog } from '@/lib/targets/catalog';
import { ConflictsTable } from './conflicts-table';

const FIGURES = {
  remove: { planned: 'To remove', done: 'Removed', tone: 'danger', cause: 'The run inserted it.' },
  revert: { planned: 'To change back', done: 'Changed back', tone: 'info' },
  restore: { planned: 'To restore', done: 'Restored', tone: 'success', cause: 'The run deleted it.' },
  conflicts: { planned: 'Conflicts', done: 'Conflicts', tone: 'warning' },
} as const;

interface UndoResultProps {
  undo: Undo;
  /** False once the run's history is cleaned up. */
  hasDetails: boolean;
  page: { offset: number; limit: number };
}

export async function UndoResult({ undo, hasDetails, page }: UndoResultProps): Promise<ReactNode> {
  const catalog = await loadCatalog();
  const [conflicts, samples] = await Promise.all([pageConflicts(undo.id, catalog, page), showSamples(undo, catalog)]);
  const counts = undoCounts(undo.tables);
  const labelOf = (name: keyof typeof FIGURES) => FIGURES[name][undo.preview ? 'planned' : 'done'];
  const shown = [...UNDO_ACTIONS, 'conflicts' as const].filter((name) => name !== 'restore' || counts.restore);
  const tableColumns: Column<TableSummary>[] = [
    { id: 'table', header: 'Table', className: 'w-full', cell: ({ target }) => target },
    ...shown.map((name) => ({
      id: name,
      header: labelOf(name),
      align: 'right' as const,
      cell: (table: TableSummary) => formatNumber(table[name]),
    })),
  ];
  const sampleColumns: Column<ShownSample>[] = [
    { id: 'table', header: 'Table', cell: ({ record }) => record.table },
    { id: 'record', header: 'Record', cell: ({ record }) => <RecordLink record={record} /> },
    {
      id: 'action',
      header: 'Undo',
      cell: ({ action }) => <Badge tone={FIGURES[action].tone}>{labelOf(action)}</Badge>,
    },
    {
      id: 'details',
      header: 'Details',
      className: 'w-full min-w-64 max-w-0!',
      cell: ({ action, diffs }) =>
        action === 'revert' ? (
          <InlineDiff diffs={diffs} />
        ) : (
          <span className="text-muted">{FIGURES[action].cause}</span>
        ),
    },
  ];
  return (
    <>
      <Stats items={shown.map((name) => ({ label: labelOf(name), value: counts[name], tone: FIGURES[name].tone }))} />
      {undo.tables.length > 1 && (
        <Panel flush>
          <SimpleTable
            label="Records by table"
            columns={tableColumns}
            rows={undo.tables}
            rowId={({ target }) => target}
          />
        </Panel>
      )}
      {hasDetails && counts.conflicts > 0 && (
        <ConflictsTable
          rows={conflicts}
          total={counts.conflicts}
          title={undo.preview ? 'Would be left alone' : 'Left alone'}
        />
      )}
      {samples.length > 0 && (
        <Panel
          flush
          title={undo.preview ? 'Would be reverted' : 'Reverted'}
          description={
            samples.length < counts.reverted &&
            `${samples.length} of ${formatCount(counts.reverted, 'record')}: the first of each kind. The run’s page has every row.`
          }
        >
          <SimpleTable
            label="Reverted records"
            columns={sampleColumns}
            rows={samples}
            rowId={({ record }) => `${record.table} ${record.id}`}
          />
        </Panel>
      )}
    </>
  );
}
