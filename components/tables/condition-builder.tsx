import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { Input, Select } from '@/components/ui/input';
import type { ConditionField } from '@/lib/targets/query/condition-fields';
import { type Condition, type Filter, OPERATORS, type Operator } from '@/lib/targets/query/types';
import { BOOLEAN_CHOICES, operatorsFor, operatorWords } from './condition-wording';
import { VALUE_EXAMPLES } from './wording';

const JOINERS = { and: 'and', or: 'or', nq: 'or else' };

/** A condition, with how it is joined to the one above. */
type Line = Condition & { joiner: keyof typeof JOINERS };

function toLines(filters: Filter[]): Line[] {
  return filters.flatMap((filter) =>
    filter.flatMap((any, group) =>
      any.map((condition, index): Line => ({ ...condition, joiner: index ? 'or' : group ? 'and' : 'nq' })),
    ),
  );
}

function toFilters(lines: Line[]): Filter[] {
  const filters: Filter[] = [];
  for (const { joiner, ...condition } of lines) {
    const filter = filters.at(-1);
    if (!filter || joiner === 'nq') filters.push([[condition]]);
    else if (joiner === 'and') filter.push([condition]);
    else filter[filter.length - 1].push(condition);
  }
  return filters;
}

const choicesOf = (field?: ConditionField) => (field?.kind === 'boolean' ? BOOLEAN_CHOICES : field?.choices);

function conditionOn(
  field: ConditionField,
  operator = operatorsFor(field)[0],
  [first, second = '']: string[] = [],
): Condition {
  const values = [first ?? choicesOf(field)?.[0]?.value ?? '', second];
  const count = { none: 0, two: 2, one: 1, list: 1, field: 1 }[OPERATORS[operator]];
  return { field: field.field, operator, values: values.slice(0, count) };
}

/** Says what is missing, if a value is. */
export function missingValue(filters: Filter[]): string | undefined {
  const blank = filters.flat(2).find(({ values }) => values.length > 0 && values.some((value) => value.trim() === ''));
  return blank && `Give a value for ${blank.field}, or choose “is empty”.`;
}

interface ConditionBuilderProps {
  fields: ConditionField[];
  filters: Filter[];
  onChange: (filters: Filter[]) => void;
}

/** Builds an encoded query from lists, so that nobody need type one. */
export function ConditionBuilder({ fields, filters, onChange }: ConditionBuilderProps): ReactNode {
  const lines = toLines(filters);
  const setLines = (changed: Line[]): void => onChange(toFilters(changed));
  const first = fields.find((field) => field.choices || field.kind === 'text') ?? fields[0];
  return (
    <div className="flex flex-col gap-1.5">
      {lines.map((line, index) => (
        <ConditionLine
          key={index}
          {...{ line, fields }}
          number={index + 1}
          onChange={(change) => setLines(lines.with(index, { ...line, ...change }))}
          onRemove={() => setLines(lines.toSpliced(index, 1))}
        />
      ))}
      <div className="flex items-center gap-3">
        <Button size="sm" onClick={() => setLines([...lines, { ...conditionOn(first), joiner: 'and' }])}>
          <Plus /> Add a condition
        </Button>
        {lines.length > 1 && (
          <p className="text-muted text-xs">
            “or” joins neighbours first; “or else” starts a separate set of conditions.
          </p>
        )}
      </div>
    </div>
  );
}

interface ConditionLineProps {
  line: Line;
  number: number;
  fields: ConditionField[];
  onChange: (change: Partial<Line>) => void;
  onRemove: () => void;
}

function ConditionLine({ line, number, fields, onChange, onRemove }: ConditionLineProps): ReactNode {
  // A condition that came in an address may walk further than the lists do.
  const offered = fields.find(({ field }) => field === line.field);
  const field = offered ?? { field: line.field, kind: 'text', choices: null, through: null };
  const all = offered ? fields : [field, ...fields];
  const of = `of condition ${number}`;
  return (
    <div className="grid grid-cols-2 items-center gap-1.5 sm:grid-cols-[5.5rem_1fr_9rem_1fr_auto]">
      {number === 1 ? (
        <span className="text-muted">When</span>
      ) : (
        <Select
          aria-label={`Joining word ${of}`}
          value={line.joiner}
          onChange={({ target }) => onChange({ joiner: target.value as Line['joiner'] })}
        >
          {Object.entries(JOINERS).map(([joiner, words]) => (
            <option key={joiner} value={joiner}>
              {words}
            </option>
          ))}
        </Select>
      )}
      <Select
        aria-label={`Field ${of}`}
        value={line.field}
        onChange={({ target }) => onChange(conditionOn(all.find((each) => each.field === target.value) ?? field))}
      >
        {[...new Set(all.map(({ through }) => through))].map((through) => (
          <optgroup key={through ?? ''} label={through ? `Through ${through}` : 'This table'}>
            {all
              .filter((each) => each.through === through)
              .map((each) => (
                <option key={each.field} value={each.field}>
                  {each.field}
                </option>
              ))}
          </optgroup>
        ))}
      </Select>
      <Select
        aria-label={`Operator ${of}`}
        value={line.operator}
        onChange={({ target }) => onChange(conditionOn(field, target.value as Operator, line.values))}
      >
        {[...new Set([...operatorsFor(field), line.operator])].map((operator) => (
          <option key={operator} value={operator}>
            {operatorWords(operator, field)}
          </option>
        ))}
      </Select>
      <div className="flex min-w-0 gap-1.5">
        <ValueControls {...{ line, field, of }} onChange={(values) => onChange({ values })} />
      </div>
      <IconButton label={`Remove condition ${number}`} onClick={onRemove}>
        <X />
      </IconButton>
    </div>
  );
}

interface ValueControlsProps {
  line: Line;
  field: ConditionField;
  of: string;
  onChange: (values: string[]) => void;
}

function ValueControls({ line, field, of, onChange }: ValueControlsProps): ReactNode {
  const isList = OPERATORS[line.operator] === 'list';
  const values = isList ? [line.values.join(',')] : line.values;
  const choices = choicesOf(field);
  return values.map((value, index) => {
    const control = {
      'aria-label': `${index ? 'Second value' : 'Value'} ${of}`,
      value,
      onChange: ({ target }: { target: { value: string } }) => onChange(values.with(index, target.value)),
    };
    return choices?.some((choice) => choice.value === value) ? (
      <Select key={index} className="flex-1" {...control}>
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </Select>
    ) : (
      <Input
        key={index}
        placeholder={isList ? 'first, second' : field.kind === 'array' ? '' : VALUE_EXAMPLES[field.kind]}
        {...control}
      />
    );
  });
}
