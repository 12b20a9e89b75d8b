import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '@/components/ui/button';
import { Checkbox, Input } from '@/components/ui/input';
import type { ProposedField } from '@/lib/targets/design/propose-table';
import { pointsAtTable } from '@/lib/targets/design/schema';
import type { ProblemAt } from '../use-problems';
import type { TableOption } from '../wording';
import { ChoicesEditor } from './choices-editor';
import { asFieldName, ReferenceSelect, TypeSelect } from './field-controls';

export type DraftField = Omit<ProposedField, 'header' | 'samples'> & Partial<ProposedField> & { key: number };

interface FieldRowProps {
  field: DraftField;
  number: number;
  isDisplay: boolean;
  tables: TableOption[];
  showsSource: boolean;
  problemAt: ProblemAt;
  onChange: (change: Partial<DraftField>) => void;
  onDisplay: () => void;
  onRemove: () => void;
}

export function FieldRow(props: FieldRowProps): ReactNode {
  const { field, number, isDisplay, tables, showsSource, problemAt, onChange, onDisplay, onRemove } = props;
  const of = `of field ${number}`;
  const nameProblem = problemAt('name');
  return (
    <tr className="align-top">
      {showsSource && (
        <td className="max-w-64!">
          <p className="truncate">{field.header}</p>
          <p className="truncate font-mono text-muted text-xs">{field.samples?.join(' · ')}</p>
        </td>
      )}
      <td className="w-72 min-w-44 whitespace-normal!">
        <Input
          aria-label={`Name ${of}`}
          aria-invalid={nameProblem ? true : undefined}
          autoFocus={field.name === ''}
          spellCheck={false}
          className="font-mono text-xs"
          value={field.name}
          onChange={(event) => onChange({ name: asFieldName(event.target.value) })}
        />
        {nameProblem && (
          <p role="alert" className="mt-1 text-danger text-xs">
            {nameProblem}
          </p>
        )}
      </td>
      <td className="w-80 min-w-56 whitespace-normal!">
        <div className="flex flex-col gap-1.5">
          <TypeSelect aria-label={`Type ${of}`} {...{ field, onChange }} />
          {pointsAtTable(field) && (
            <ReferenceSelect aria-label={`Table that field ${number} refers to`} {...{ field, tables, onChange }} />
          )}
          {field.type === 'choice' && (
            <ChoicesEditor
              choices={field.choices}
              onChange={(choices) => onChange({ choices })}
              problem={problemAt('choices')}
            />
          )}
        </div>
      </td>
      {(['mandatory', 'unique'] as const).map((flag) => (
        <td key={flag}>
          <Checkbox
            aria-label={`Field ${number} is ${flag}`}
            className="h-8 w-full"
            checked={field[flag]}
            onChange={(event) => onChange({ [flag]: event.target.checked })}
          />
        </td>
      ))}
      <td>
        <label className="flex h-8 items-center">
          <input
            type="radio"
            name="display"
            aria-label={`Field ${number} is the display field`}
            className="size-3.5 accent-accent"
            disabled={pointsAtTable(field)}
            checked={isDisplay}
            onChange={onDisplay}
          />
        </label>
      </td>
      <td className="text-right">
        <IconButton label={`Remove field ${number}`} onClick={onRemove}>
          <Trash2 />
        </IconButton>
      </td>
    </tr>
  );
}
