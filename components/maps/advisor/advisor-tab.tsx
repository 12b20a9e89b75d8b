'use client';

import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { ErrorNotice, Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { Progress } from '@/components/ui/progress';
import { toast } from '@/components/ui/toast';
import type { KeyAdvice, KeyCandidate } from '@/lib/maps/advisor/types';
import { withKey } from '@/lib/maps/with-key';
import { useEditorScope } from '../editor/editor-context';
import { useDefinition, useMapForm } from '../editor/map-form';
import { CandidatesTable } from './candidates-table';
import type { KeyAdviceState } from './use-key-advice';
import { Verdict } from './verdict';
import { describeMethod, keyName } from './wording';

const targetsOf = ({ parts }: KeyCandidate) => parts.flatMap(({ target }) => target ?? []);

export function AdvisorTab({ state }: { state: KeyAdviceState }): ReactNode {
  const { importSetId, table } = useEditorScope();
  const { advice, error, pending, analyse, stop } = state;
  if (pending) {
    return (
      <Panel title="Reading the file and the table" actions={<Button onClick={stop}>Stop</Button>}>
        <Progress label="Analysing keys" />
        <p className="mt-2 text-muted text-xs">A large file takes a while. You can go on editing in the other tabs.</p>
      </Panel>
    );
  }
  if (advice) return <Advice advice={advice} state={state} />;
  return (
    <div className="flex flex-col gap-4">
      <ErrorNotice error={error} />
      <Panel>
        <EmptyState
          icon={<KeyRound />}
          title="Which column should be the key?"
          actions={
            <Button variant="primary" disabled={importSetId === null} onClick={analyse}>
              Analyse keys
            </Button>
          }
        >
          {importSetId === null
            ? 'Load a file first: the advice comes from its rows.'
            : `A key that repeats merges records, and one that changes makes duplicates. Rowgate tries each column against the previewed file, ${table.name} and earlier loads.`}
        </EmptyState>
      </Panel>
    </div>
  );
}

function Advice({ advice, state: { stale, analyse } }: { advice: KeyAdvice; state: KeyAdviceState }): ReactNode {
  const definition = useDefinition();
  const { patch } = useMapForm();
  const keys = definition.fields.filter(({ coalesce }) => coalesce);
  const current = advice.candidates.find(
    (candidate) =>
      candidate.parts.length === keys.length && keys.every(({ target }) => targetsOf(candidate).includes(target)),
  );

  function applyButton(candidate: KeyCandidate, variant?: 'primary'): ReactNode {
    function apply(): void {
      patch(withKey({ fields: definition.fields, fallbackKeys: definition.fallbackKeys }, targetsOf(candidate)));
      toast(`The key is now ${keyName(candidate)}. Check the preview, then save.`);
    }
    return (
      <Button variant={variant} size="sm" disabled={stale} onClick={apply}>
        Use this key
      </Button>
    );
  }

  return (
    <div className="flex flex-col gap-3">
      {stale && <Notice tone="neutral">The field maps or the previewed file have changed. Analyse again.</Notice>}
      <Verdict {...{ advice, current }} apply={applyButton(advice.candidates[0], 'primary')} />
      {!current && keys.length > 0 && !stale && (
        <Notice tone="neutral">
          {keys.some(({ script }) => script !== undefined)
            ? 'This map’s key comes from a script, which the advisor does not run. Try it with a dry run.'
            : 'This map’s key is not among those below. Analyse again to measure it.'}
        </Notice>
      )}
      <Panel
        flush
        title="Columns and likely pairs"
        description={describeMethod(advice)}
        actions={
          <Button size="sm" onClick={analyse}>
            Analyse again
          </Button>
        }
      >
        <CandidatesTable {...{ advice, current, applyButton }} />
      </Panel>
    </div>
  );
}
