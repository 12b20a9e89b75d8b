import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { formatCount } from '@/components/ui/format';
import { isMandatory } from '@/lib/maps/map-fields';
import type { FieldMap } from '@/lib/maps/schema';
import type { TargetColumn } from '@/lib/targets/types';
import type { ColumnFormat } from '@/lib/targets/values/types';

interface FieldSummaryProps {
  field: FieldMap;
  column: TargetColumn;
  shownFormat: ColumnFormat | undefined;
}

function kindOf(column: TargetColumn): string {
  if (column.reference) return `${column.type.kind === 'array' ? 'list of' : 'reference to'} ${column.reference.table}`;
  if (column.choices) return 'choice';
  if (column.type.kind === 'datetime') return 'date and time';
  return column.sqlType.replace('character varying', 'text');
}

/** The field's type, and every setting that differs from the default, so that a closed row hides nothing. */
export function FieldSummary({ field, column, shownFormat }: FieldSummaryProps): ReactNode {
  const separator = field.decimalSeparator ?? shownFormat?.decimalSeparator;
  const mapped = Object.keys(field.values ?? {}).length;
  const calm = [
    field.referenceField && `by ${field.referenceField}`,
    field.hierarchy && 'hierarchy',
    field.caseSensitive && 'case-sensitive',
    field.dateFormat ?? shownFormat?.dateFormat,
    separator && (separator === '.' ? 'decimal point' : 'decimal comma'),
    mapped > 0 && `${formatCount(mapped, 'value')} mapped`,
    field.choiceAction === 'ignore' && 'ignores unknown values',
    field.copyEmpty === false && 'blank keeps the value',
  ];
  const risky = [
    field.coalesce && field.coalesceEmpty && 'matches on empty',
    field.choiceAction === 'create' && 'creates unknown values',
    field.copyEmpty && 'blank clears',
  ];
  return (
    <>
      <span className="mr-1">
        {kindOf(column)}
        {isMandatory(column) && ', mandatory'}
      </span>
      {calm.map((text) => text && <Badge key={text}>{text}</Badge>)}
      {risky.map(
        (text) =>
          text && (
            <Badge key={text} tone="warning">
              {text}
            </Badge>
          ),
      )}
    </>
  );
}
