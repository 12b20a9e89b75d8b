'use client';

import clsx from 'clsx';
import { Plus, WandSparkles } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Input } from '@/components/ui/input';
import { Panel } from '@/components/ui/panel';
import type { ColumnFormats } from '@/lib/history/types';
import { findSource, isWritable } from '@/lib/maps/map-fields';
import type { FieldMap } from '@/lib/maps/schema';
import type { MapProblem } from '@/lib/transform/check-map';
import { useEditorScope } from '../editor/editor-context';
import { useDefinition } from '../editor/map-form';
import { messagesAt } from '../editor/problems';
import { FieldMapEditor, SCRIPT_SOURCE } from './field-map';
import { ROW_GRID } from './field-map-row';
import { MatchingPanel } from './matching-panel';
import { UnmappedPanel } from './unmapped-panel';
import { useFieldList } from './use-field-list';

const FILTER_FROM = 12;

export function FieldsTab({ problems, formats }: { problems: MapProblem[]; formats: ColumnFormats }): ReactNode {
  const { columns, table, readOnly, importSetId } = useEditorScope();
  const { fields, copyEmptyFields } = useDefinition();
  const list = useFieldList();
  const [filter, setFilter] = useState('');
  const sources = useMemo(
    () => [
      ...columns.map(({ name, label }) => ({ value: name, label: label || name })),
      { value: SCRIPT_SOURCE, label: 'A script…' },
    ],
    [columns],
  );
  const targets = useMemo(() => {
    const own = table.columns.map((column) => ({
      value: column.name,
      label: column.name,
      disabled: !isWritable(column),
    }));
    const hasAlias = !own.some(({ value }) => value === 'sys_id');
    return hasAlias ? [...own, { value: 'sys_id', label: `sys_id (the record’s ${table.primaryKey})` }] : own;
  }, [table]);

  const wanted = fields.length >= FILTER_FROM ? filter.trim().toLowerCase() : '';
  const matches = ({ source, target }: FieldMap) =>
    [target, source, findSource(columns, source)?.label].some((name) => name?.toLowerCase().includes(wanted));
  // An open script's editor marks its own errors; a message above it would move it while it is typed in.
  const listed = problems.filter(({ path }) => path !== `fields.${list.openIndex}.script`);
  const rows = fields
    .map((field, index) => ({ field, index, problems: messagesAt(listed, `fields.${index}`) }))
    .filter((row) => !wanted || matches(row.field) || row.problems.length > 0);

  return (
    <div className="flex flex-col gap-4">
      <MatchingPanel problems={messagesAt(problems, 'fallbackKeys')} />
      <Panel
        flush
        className="@container"
        title="Field maps"
        actions={
          <>
            {fields.length >= FILTER_FROM && (
              <Input
                type="search"
                aria-label="Filter field maps"
                placeholder="Filter"
                className="h-7 w-36"
                value={filter}
                onChange={({ target }) => setFilter(target.value)}
              />
            )}
            {!readOnly && importSetId !== null && (
              <Button size="sm" pending={list.proposing} onClick={list.propose}>
                <WandSparkles /> Propose
              </Button>
            )}
            {!readOnly && (
              <Button size="sm" onClick={() => list.add({})}>
                <Plus /> Add field map
              </Button>
            )}
          </>
        }
      >
        {rows.length === 0 ? (
          <EmptyState title={wanted ? 'No field map has that name' : 'No fields are mapped yet'}>
            {wanted
              ? 'Change the filter, or look under Not mapped.'
              : 'Choose a column under Not mapped, then the field that it fills.'}
          </EmptyState>
        ) : (
          <>
            <div aria-hidden className={clsx(ROW_GRID, 'h-8 border-b bg-subtle font-medium text-muted text-xs')}>
              <span className="col-span-2">Source column</span>
              <span className="truncate">Field of {table.name}</span>
              <span className="col-span-2">Coalesce</span>
            </div>
            <ul aria-label="Field maps">
              {rows.map(({ field, index, problems }) => (
                <FieldMapEditor
                  key={index}
                  {...{ index, sources, targets }}
                  actions={list.actions}
                  state={{
                    field,
                    problems,
                    open: list.openIndex === index,
                    focus: list.addedIndex === index ? (field.source ? 'target' : 'source') : undefined,
                    shownFormat: Object.hasOwn(formats, field.target) ? formats[field.target] : undefined,
                    mapCopiesEmpty: copyEmptyFields,
                  }}
                />
              ))}
            </ul>
          </>
        )}
      </Panel>
      <UnmappedPanel onAdd={list.add} />
    </div>
  );
}
