'use client';

import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Panel } from '@/components/ui/panel';
import type { GuardName } from '@/lib/history/types';
import { isSameJson, MAP_DEFAULTS } from '@/lib/maps/map-file';
import type { MapProblem } from '@/lib/transform/check-map';
import { useEditorScope } from '../editor/editor-context';
import { useDefinition, useMapForm } from '../editor/map-form';
import { messagesAt } from '../editor/problems';
import { FullFeedPanel } from './full-feed-panel';
import { GuardRule, Limit } from './guard-rule';

export function GuardsTab({ problems }: { problems: MapProblem[] }): ReactNode {
  const { readOnly } = useEditorScope();
  const { guards, fields, missing, multipleMatches } = useDefinition();
  const { patch } = useMapForm();
  const hasKey = fields.some((field) => field.coalesce);
  const needsKey = !hasKey && 'Only for a map with a key';
  const needsFullFeed = !missing && 'Only for a full feed';
  const guard = (name: GuardName) => ({ name, problems: messagesAt(problems, `guards.${name}`) });
  const reset = !readOnly && !isSameJson(guards, MAP_DEFAULTS.guards) && (
    <Button size="sm" onClick={() => patch({ guards: MAP_DEFAULTS.guards })}>
      Reset to defaults
    </Button>
  );
  return (
    <fieldset disabled={readOnly} className="flex min-w-0 flex-col gap-4">
      <FullFeedPanel hasKey={hasKey} problems={messagesAt(problems, 'missing')} />
      <Panel
        flush
        title="Guards"
        description="Checked before each commit. A held run applies nothing until an admin approves it."
        actions={reset}
      >
        <ul className="divide-y">
          <GuardRule {...guard('inserts')} title="Too many new records" idle={needsKey}>
            Hold a run that would insert more than <Limit path="guards.inserts.rows" label="Inserted rows" /> rows and
            more than <Limit path="guards.inserts.percent" label="Inserted rows, percent" /> of the records that the
            table has. An empty table is never held.
          </GuardRule>
          <GuardRule
            {...guard('multiple_matches')}
            title="A key matches several records"
            idle={needsKey || (multipleMatches === 'skip' && 'This map skips such rows')}
          >
            Hold a run in which a row would update one of several records with the same key.
          </GuardRule>
          <GuardRule {...guard('missing')} title="Too many missing records" idle={needsFullFeed}>
            Hold a run that would mark more than <Limit path="guards.missing.records" label="Missing records" /> records
            and more than <Limit path="guards.missing.percent" label="Missing records, percent" /> of the feed’s records
            as missing, or any at all while some row’s key is blank or unreadable.
          </GuardRule>
          <GuardRule {...guard('row_count')} title="A much shorter file" idle={needsFullFeed}>
            Hold a run whose file has under <Limit path="guards.row_count.percent" label="Rows, percent of the last" />{' '}
            of the rows of the last committed one, if that had at least{' '}
            <Limit path="guards.row_count.rows" label="Rows of the last file" /> rows.
          </GuardRule>
          <GuardRule {...guard('failures')} title="Too many bad rows">
            Hold a run in which more than <Limit path="guards.failures.rows" label="Bad rows" /> rows and more than{' '}
            <Limit path="guards.failures.percent" label="Bad rows, percent" /> of all rows are skipped or errors.
          </GuardRule>
          <GuardRule {...guard('repeat')} title="The same file again" idle={hasKey && 'Only for a map with no key'}>
            Hold a run of a file that this map has already committed, since every row would be inserted again.
          </GuardRule>
        </ul>
      </Panel>
    </fieldset>
  );
}
