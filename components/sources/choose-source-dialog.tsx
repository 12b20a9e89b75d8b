import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog, DialogFooter } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Form } from '@/components/ui/form';
import { formatCount } from '@/components/ui/format';
import { Input } from '@/components/ui/input';
import { ErrorNotice } from '@/components/ui/notice';
import { fileStem } from '@/lib/staging/file-stem';
import type { SourceSuggestion } from '@/lib/staging/suggest-sources';
import { useLoadUpload } from './use-load-upload';
import type { SentFile } from './use-upload';

interface ChooseSourceProps {
  file: SentFile;
  suggestions: SourceSuggestion[];
  onCancel: () => void;
}

export function ChooseSourceDialog({ file, suggestions, onCancel }: ChooseSourceProps): ReactNode {
  const [chosen, setChosen] = useState<number | null>(suggestions[0].isLikely ? suggestions[0].id : null);
  const [name, setName] = useState(fileStem(file.name));
  const load = useLoadUpload();
  const options = [
    ...suggestions.map((source) => ({ id: source.id, name: source.name, note: likeness(source) })),
    { id: null, name: 'A new data source', note: 'It starts with no maps.' },
  ];
  return (
    <Dialog
      open
      onOpenChange={() => load.pending || onCancel()}
      title={`Where does ${file.name} belong?`}
      description="It looks like a file that you have loaded before. A data source’s files share its maps and reading settings."
    >
      <Form
        onSubmit={(event) => {
          event.preventDefault();
          load.run({ uploadId: file.uploadId, source: chosen ?? name });
        }}
      >
        <div role="radiogroup" aria-label="Data source" className="flex flex-col gap-2">
          {options.map((option) => (
            <label
              key={option.id}
              className="flex cursor-pointer items-start gap-2.5 rounded-lg border px-3 py-2 has-checked:border-accent has-checked:bg-accent-soft"
            >
              <input
                type="radio"
                name="source"
                className="mt-1 accent-accent"
                checked={chosen === option.id}
                onChange={() => setChosen(option.id)}
              />
              <span className="min-w-0">
                <span className="block truncate font-medium">{option.name}</span>
                <span className="text-muted text-xs">{option.note}</span>
              </span>
            </label>
          ))}
        </div>
        {chosen === null && (
          <Field label="Name">
            <Input value={name} onChange={(event) => setName(event.target.value)} />
          </Field>
        )}
        <ErrorNotice error={load.error} />
        <DialogFooter>
          <Button type="submit" variant="primary" pending={load.pending}>
            Load
          </Button>
        </DialogFooter>
      </Form>
    </Dialog>
  );
}

function likeness({ sameName, sharedColumns, columnCount }: SourceSuggestion): string {
  const columns = sharedColumns ? `This file has ${sharedColumns} of its ${formatCount(columnCount, 'column')}.` : '';
  return `${sameName ? 'The name matches. ' : ''}${columns}`;
}
