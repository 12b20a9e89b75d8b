import type { ReactNode } from 'react';
import { AutoRefresh } from '@/components/ui/auto-refresh';
import { formatCount } from '@/components/ui/format';
import { Panel } from '@/components/ui/panel';
import { Progress } from '@/components/ui/progress';

export function LoadingPanel({ rowCount }: { rowCount: number }): ReactNode {
  return (
    <Panel>
      <AutoRefresh everyMs={400} />
      <div className="mx-auto max-w-sm py-12 text-center">
        <p role="status" className="font-semibold tabular-nums">
          {rowCount ? `${formatCount(rowCount, 'row')} staged so far` : 'Reading the file'}
        </p>
        <Progress label="Loading" className="my-3" />
        <p className="text-muted">You can leave this page. The load goes on.</p>
      </div>
    </Panel>
  );
}
