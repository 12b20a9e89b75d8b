import type { ConditionField } from '@/lib/targets/query/condition-fields';
import { type Condition, type Filter, OPERATORS, type Operator } from '@/lib/targets/query/types';
import type { Choice } from '@/lib/targets/types';

const WORDS: Record<Operator, string> = {
  '=': 'is',
  '!=': 'is not',
  '<': 'is less than',
  '<=': 'is at most',
  '>': 'is more than',
  '>=': 'is at least',
  IN: 'is one of',
  'NOT IN': 'is none of',
  BETWEEN: 'is between',
  LIKE: 'contains',
  'NOT LIKE': 'does not contain',
  STARTSWITH: 'starts with',
  ENDSWITH: 'ends with',
  ON: 'is on',
  NOTON: 'is not on',
  ISEMPTY: 'is empty',
  ISNOTEMPTY: 'is not empty',
  EMPTYSTRING: 'is empty text',
  ANYTHING: 'is anything',
  SAMEAS: 'is the same as',
  NSAMEAS: 'differs from',
  GT_FIELD: 'is more than the field',
  LT_FIELD: 'is less than the field',
  GT_OR_EQUALS_FIELD: 'is at least the field',
  LT_OR_EQUALS_FIELD: 'is at most the field',
};
const TIME_WORDS: Partial<typeof WORDS> = {
  '<': 'is before',
  '<=': 'is at or before',
  '>': 'is after',
  '>=': 'is at or after',
};
const EMPTINESS: Operator[] = ['ISEMPTY', 'ISNOTEMPTY'];
const RANGES: Operator[] = ['<', '<=', '>', '>=', 'BETWEEN'];

export const BOOLEAN_CHOICES: Choice[] = [
  { value: 'true', label: 'true' },
  { value: 'false', label: 'false' },
];

export function operatorWords(operator: Operator, field?: ConditionField): string {
  return (field && ['date', 'datetime', 'time'].includes(field.kind) && TIME_WORDS[operator]) || WORDS[operator];
}

export function operatorsFor({ kind, choices }: ConditionField): Operator[] {
  if (choices || kind === 'boolean' || kind === 'uuid') return ['=', '!=', ...EMPTINESS];
  switch (kind) {
    case 'reference':
      return ['ISNOTEMPTY', 'ISEMPTY'];
    case 'integer':
    case 'decimal':
    case 'float':
    case 'time':
      return ['=', '!=', ...RANGES, ...EMPTINESS];
    case 'date':
    case 'datetime':
      return ['ON', 'NOTON', ...RANGES, ...EMPTINESS];
    case 'array':
      return ['LIKE', 'NOT LIKE', ...EMPTINESS];
    default:
      return ['=', '!=', 'LIKE', 'NOT LIKE', 'STARTSWITH', 'ENDSWITH', 'IN', 'NOT IN', ...EMPTINESS];
  }
}

/** A condition in words, such as `state is Closed and (priority is 1 or priority is 2)`. */
export function describeFilters(filters: Filter[], fields: ConditionField[]): string {
  const describe = ({ field, operator, values }: Condition): string => {
    const offered = fields.find((each) => each.field === field);
    const labels = values.map((value) => offered?.choices?.find((choice) => choice.value === value)?.label ?? value);
    return `${field} ${operatorWords(operator, offered)} ${labels.join(OPERATORS[operator] === 'two' ? ' and ' : ', ')}`.trim();
  };
  const describeFilter = (filter: Filter): string =>
    filter
      .map((any) => any.map(describe).join(' or '))
      .map((text, index) => (filter.length > 1 && filter[index].length > 1 ? `(${text})` : text))
      .join(' and ');
  return filters.map(describeFilter).join('; or else ');
}
