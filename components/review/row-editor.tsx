'use client';

import { ArrowUpToLine, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { retryAction } from '@/app/(console)/review/actions';
import { Button, IconButton } from '@/components/ui/button';
import { Field } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { formatCount } from '@/components/ui/format';
import { Input, Textarea } from '@/components/ui/input';
import { ErrorNotice } from '@/components/ui/notice';
import { useAction } from '@/components/ui/use-action';
import { applyEdits } from '@/lib/review/edits';
import type { QueuedRow } from '@/lib/review/list-rows';
import { cellText } from '@/lib/staging/types';
import { DismissButton } from './row-actions';

/** A row's cells, to correct and retry. One with too many values can have them joined or removed. */
export function RowEditor({ row: { id, columns, cells, edits, source, delimiter } }: { row: QueuedRow }): ReactNode {
  const [texts, setTexts] = useState(() => {
    const edited = applyEdits(columns, cells, edits);
    return Array.from({ length: Math.max(columns.length, edited.length) }, (_, at) => cellText(edited[at]));
  });
  const { run, pending, error } = useAction(retryAction, { success: 'Retry started.', inlineError: true });
  const surplus = texts.length - columns.length;
  return (
    <Form
      className="gap-3!"
      onSubmit={(event) => {
        event.preventDefault();
        run({ selection: { id }, fix: { cells: texts } });
      }}
    >
      {surplus > 0 && (
        <p>
          {formatCount(surplus, 'value')} too many. Join a value to the one above it, or remove it, until each is under
          its own header.
        </p>
      )}
      {texts.map((text, at) => {
        const original = cellText(cells[at]);
        const Control = /[\r\n]/.test(original + text) ? Textarea : Input;
        const label = columns[at]?.label ?? `Extra value ${at - columns.length + 1}`;
        return (
          <div key={at} className="flex items-start gap-1">
            <Field
              label={label}
              hint={text !== original && `In the file: ${original.slice(0, 200) || 'empty'}`}
              className="flex-1"
            >
              <Control
                value={text}
                className={columns[at]?.name === source && text === original ? 'border-warning!' : undefined}
                onChange={(event) => setTexts(texts.with(at, event.target.value))}
              />
            </Field>
            {surplus > 0 && (
              <div className="mt-6 flex">
                <IconButton
                  label={`Join ${label} to the value above`}
                  disabled={at === 0}
                  onClick={() => setTexts(texts.toSpliced(at - 1, 2, texts[at - 1] + delimiter + text))}
                >
                  <ArrowUpToLine />
                </IconButton>
                <IconButton label={`Remove ${label}`} onClick={() => setTexts(texts.toSpliced(at, 1))}>
                  <X />
                </IconButton>
              </div>
            )}
          </div>
        );
      })}
      <ErrorNotice error={error} />
      <div className="flex justify-end gap-2">
        {/* React passes a dialog's submit up to this form, although the dialog lies outside it. */}
        <span onSubmit={(event) => event.stopPropagation()}>
          <DismissButton selection={{ id }} label="Dismiss row" what="this row" />
        </span>
        <Button type="submit" variant="primary" pending={pending} disabled={surplus > 0}>
          Retry row
        </Button>
      </div>
    </Form>
  );
}
