'use client';

import { ChevronLeft, ChevronRight, LoaderCircle, RefreshCw, Rows3 } from 'lucide-react';
import { useQueryState } from 'nuqs';
import { memo, type ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { IconButton, LinkButton } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { formatNumber } from '@/components/ui/format';
import { Select } from '@/components/ui/input';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { STATUSES } from '@/components/ui/tones';
import { ROW_STATES } from '@/lib/history/types';
import type { SetSummary } from '@/lib/maps/editor-data';
import type { PreviewedRow } from '@/lib/maps/editor-preview';
import { PREVIEW_ROWS } from '@/lib/maps/preview-request';
import { importSetNumber } from '@/lib/staging/types';
import type { MapProblem } from '@/lib/transform/check-map';
import { PreviewRow } from './preview-row';
import type { PreviewState } from './use-preview';

const MOST_PROBLEMS = 5;

interface PreviewPanelProps {
  importSet: SetSummary | null;
  importSets: SetSummary[];
  state: PreviewState;
  problems: MapProblem[];
  firstRow: number;
  onFirstRowChange: (row: number) => void;
}

export function PreviewPanel({
  importSet,
  importSets,
  state,
  problems,
  firstRow,
  onFirstRowChange,
}: PreviewPanelProps): ReactNode {
  const [, chooseSet] = useQueryState('importSet', { shallow: false });
  if (!importSet) {
    return (
      <Panel title="Preview">
        <EmptyState
          icon={<Rows3 />}
          title="No rows to preview"
          actions={<LinkButton href="/sources">Go to data sources</LinkButton>}
        >
          Load a file into this map’s data source to see what each row would do.
        </EmptyState>
      </Panel>
    );
  }
  const { failure, rows } = state.shown?.preview ?? {};
  const messages = [...new Set(problems.map(({ message }) => message))];
  const loading = state.stale && messages.length === 0;
  const lastRow = Math.min(firstRow + PREVIEW_ROWS - 1, importSet.rowCount);
  return (
    <Panel
      flush
      title={<>Preview {loading && <LoaderCircle className="size-3.5 animate-spin text-muted" />}</>}
      description="Nothing is written."
      actions={
        <Select
          aria-label="Import set to preview"
          className="w-56"
          value={importSet.id}
          onChange={({ target }) => chooseSet(target.value)}
        >
          {importSets.map(({ id, fileName, isTest }) => (
            <option key={id} value={id}>
              {[importSetNumber(id), isTest && 'test load', fileName].filter(Boolean).join(' · ')}
            </option>
          ))}
        </Select>
      }
    >
      <div className="flex min-h-9 items-center gap-1 border-b bg-subtle py-1 pr-1 pl-3">
        <div role="status" className="flex flex-1 flex-wrap gap-1">
          {messages.length === 0 && <StateCounts rows={rows ?? []} />}
        </div>
        <IconButton label="Preview again" onClick={state.retry}>
          <RefreshCw />
        </IconButton>
      </div>
      <section
        aria-label="Previewed rows"
        aria-busy={loading}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        tabIndex={0}
        className="overflow-y-auto -outline-offset-2 @4xl:max-h-[calc(100dvh-17.5rem)]"
      >
        {messages.length > 0 ? (
          <Notice tone="warning" title="The preview waits for this" className="m-3">
            {messages.slice(0, MOST_PROBLEMS).map((message) => (
              <p key={message}>{message}</p>
            ))}
            {messages.length > MOST_PROBLEMS && <p>And {messages.length - MOST_PROBLEMS} more.</p>}
          </Notice>
        ) : (
          <>
            {failure && (
              <Notice tone="danger" title="The preview failed" className="m-3">
                {failure}
              </Notice>
            )}
            {rows ? <Rows rows={rows} /> : <p className="p-6 text-center text-muted">Trying the map on these rows…</p>}
          </>
        )}
      </section>
      <div className="flex items-center gap-1 border-t bg-subtle py-1 pr-1 pl-3">
        <span className="flex-1 text-muted text-xs tabular-nums">
          Rows {formatNumber(firstRow)}–{formatNumber(lastRow)} of {formatNumber(importSet.rowCount)}
        </span>
        <IconButton
          label="Earlier rows"
          disabled={firstRow === 1}
          onClick={() => onFirstRowChange(firstRow - PREVIEW_ROWS)}
        >
          <ChevronLeft />
        </IconButton>
        <IconButton
          label="Later rows"
          disabled={lastRow === importSet.rowCount}
          onClick={() => onFirstRowChange(lastRow + 1)}
        >
          <ChevronRight />
        </IconButton>
      </div>
    </Panel>
  );
}

const Rows = memo(({ rows }: { rows: PreviewedRow[] }) => (
  <ol>
    {rows.map((row) => (
      <PreviewRow key={row.outcome.row} row={row} />
    ))}
  </ol>
));

function StateCounts({ rows }: { rows: PreviewedRow[] }): ReactNode {
  return ROW_STATES.map((state) => {
    const count = rows.filter(({ outcome }) => outcome.state === state).length;
    return (
      count > 0 && (
        <Badge key={state} tone={STATUSES[state].tone}>
          {count} {state === 'error' && count > 1 ? 'errors' : state}
        </Badge>
      )
    );
  });
}
