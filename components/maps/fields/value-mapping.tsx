'use client';

import { ArrowRight, Plus, X } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { readColumnValues } from '@/app/(console)/maps/actions';
import { Button } from '@/components/ui/button';
import { formatCount, formatNumber } from '@/components/ui/format';
import { Input } from '@/components/ui/input';
import { useAction } from '@/components/ui/use-action';
import type { ColumnValues } from '@/lib/maps/column-values';
import { findSource } from '@/lib/maps/map-fields';
import { cleanText, foldKey } from '@/lib/targets/key-text';
import { useEditorScope } from '../editor/editor-context';
import type { SettingsProps } from './field-settings';

const GRID = 'grid grid-cols-[minmax(0,1fr)_1rem_minmax(0,1fr)_1.75rem] items-center gap-2';

/** Replaces a cell's text before it is read, such as T with false. */
export function ValueMapping({ field, column, onChange }: SettingsProps): ReactNode {
  const { importSetId, columns, readOnly } = useEditorScope();
  const source = findSource(columns, field.source)?.name;
  const [found, setFound] = useState<ColumnValues & { source?: string }>();
  const [adding, setAdding] = useState(false);
  const [newest, setNewest] = useState<string>();
  const load = useAction(readColumnValues, { onSuccess: (values) => setFound({ ...values, source }) });
  const choicesId = useId();
  const entries = Object.entries(field.values ?? {});
  const isMapped = (text: string) => entries.some(([from]) => foldKey(from) === foldKey(text));
  const choices =
    column.choices?.values.map(({ value }) => value) ?? (column.type.kind === 'boolean' ? ['true', 'false'] : []);

  function write(next: [string, string][]): void {
    onChange({ values: next.length > 0 ? Object.fromEntries(next) : undefined });
  }

  function add(text: string): void {
    // It starts as itself, so that a mapping left unfinished changes nothing.
    if (text && !isMapped(text)) write([...entries, [text, text]]);
    setNewest(text);
  }

  function startAdding(): void {
    setAdding(true);
    if (importSetId !== null && source) load.run({ importSetId, column: source });
  }

  return (
    <div className="col-span-full flex flex-col gap-2">
      <div>
        <p className="font-medium text-xs">Value mapping</p>
        <p className="text-muted text-xs">Replace a cell’s text before it is read. Other values pass as they are.</p>
      </div>
      {entries.map(([from, to]) => (
        <div key={from} className={GRID}>
          <span className="truncate rounded-md bg-hover px-2.5 py-1.5">{from}</span>
          <ArrowRight className="text-muted" />
          <Input
            aria-label={`Replacement for ${from}`}
            list={choicesId}
            placeholder="A blank cell"
            autoFocus={from === newest}
            onFocus={({ target }) => target.select()}
            value={to}
            onChange={({ target }) => write(entries.map((entry) => (entry[0] === from ? [from, target.value] : entry)))}
          />
          <Button
            variant="ghost"
            size="icon"
            aria-label={`Stop replacing ${from}`}
            onClick={() => write(entries.filter(([each]) => each !== from))}
          >
            <X />
          </Button>
        </div>
      ))}
      <datalist id={choicesId}>
        {choices.map((value) => (
          <option key={value} value={value} />
        ))}
      </datalist>
      {adding && found && found.source === source && <FoundValues found={found} isMapped={isMapped} onPick={add} />}
      {adding && <OtherValue onAdd={add} />}
      {!adding && !readOnly && (
        <Button size="sm" className="self-start" onClick={startAdding}>
          <Plus /> Map a value
        </Button>
      )}
    </div>
  );
}

interface FoundValuesProps {
  found: ColumnValues;
  isMapped: (text: string) => boolean;
  onPick: (text: string) => void;
}

function FoundValues({ found, isMapped, onPick }: FoundValuesProps): ReactNode {
  const open = found.values.filter(({ text }) => !isMapped(text));
  if (open.length === 0) return null;
  return (
    <div className="flex flex-wrap items-center gap-1.5">
      <span className="text-muted text-xs">
        {found.hasMore ? 'Commonest in' : 'In'} {formatCount(found.rowsRead, 'row')}:
      </span>
      {open.map(({ text, count }) => (
        <Button key={text} size="sm" aria-label={`Map the value ${text}`} onClick={() => onPick(text)}>
          <span className="max-w-48 truncate">{text}</span>
          <span className="font-normal text-muted">{formatNumber(count)}</span>
        </Button>
      ))}
    </div>
  );
}

function OtherValue({ onAdd }: { onAdd: (text: string) => void }): ReactNode {
  const [text, setText] = useState('');
  function add(): void {
    onAdd(cleanText(text));
    setText('');
  }
  return (
    <div className="flex max-w-80 gap-2">
      <Input
        autoFocus
        aria-label="Another value to map"
        placeholder="Another value"
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          add();
        }}
      />
      <Button disabled={!text.trim()} onClick={add}>
        Add
      </Button>
    </div>
  );
}
