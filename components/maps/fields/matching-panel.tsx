'use client';

import { KeyRound } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { indexKey } from '@/app/(console)/maps/actions';
import { Button } from '@/components/ui/button';
import { Code } from '@/components/ui/code';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { useAction } from '@/components/ui/use-action';
import { columnsToIndex } from '@/lib/maps/map-fields';
import { useEditorScope } from '../editor/editor-context';
import { useDefinition } from '../editor/map-form';
import { FallbackKeys } from './fallback-keys';

/** Says in a sentence how rows find their records. */
export function MatchingPanel({ problems }: { problems: string[] }): ReactNode {
  const { table } = useEditorScope();
  const { fields, fallbackKeys } = useDefinition();
  const keys = fields.filter(({ coalesce, target }) => coalesce && target).map(({ target }) => target);
  if (keys.length === 0 && fallbackKeys.length === 0) {
    return (
      <Notice tone="warning" title="This map has no key">
        Every row is inserted, so loading a record twice makes a duplicate. Turn on Coalesce for the field that
        identifies a record.
      </Notice>
    );
  }
  const unindexed = [keys, ...fallbackKeys.map((key) => [key])]
    .map((key) => columnsToIndex(table, key))
    .filter((columns) => columns.length > 0);
  return (
    <Panel>
      <div className="flex gap-2.5">
        <KeyRound className="mt-0.5 text-accent" />
        <div className="flex min-w-0 flex-1 flex-col gap-2">
          <p>
            {keys.length > 0 ? (
              <>
                A row updates the record with the same <Names names={keys} />, and is inserted if there is none.
              </>
            ) : (
              'Turn on Coalesce for the field that identifies a record.'
            )}
          </p>
          <FallbackKeys keys={keys} />
          {problems.map((problem) => (
            <p key={problem} className="text-danger text-xs">
              {problem}
            </p>
          ))}
          {unindexed.map((key) => (
            <IndexOffer key={key.join()} columns={key} />
          ))}
        </div>
      </div>
    </Panel>
  );
}

function Names({ names }: { names: string[] }): ReactNode {
  return [...new Set(names)].map((name, index, all) => (
    <Fragment key={name}>
      {index > 0 && (index === all.length - 1 ? ' and ' : ', ')}
      <Code>{name}</Code>
    </Fragment>
  ));
}

function IndexOffer({ columns }: { columns: string[] }): ReactNode {
  const { table, readOnly } = useEditorScope();
  const { run, pending } = useAction(indexKey, { success: 'The index is built.' });
  return (
    <div className="flex items-center gap-3 border-t pt-2 text-muted text-xs">
      <p className="flex-1">
        No index serves <Names names={columns} />, so each run and preview reads the whole table. Building one does not
        block writers.
      </p>
      {!readOnly && (
        <Button size="sm" pending={pending} onClick={() => run({ table: table.name, columns })}>
          Add index
        </Button>
      )}
    </div>
  );
}
