import { formatNumber } from '@/components/ui/format';
import type { RecordCount } from '@/lib/targets/browse/count-records';
import { FIELD_TYPES } from '@/lib/targets/design/schema';
import { tableHref } from '@/lib/targets/table-names';
import type { Catalog, TargetColumn, TargetTable, ValueType } from '@/lib/targets/types';

export interface TableOption {
  name: string;
  label: string;
  registered: boolean;
}

const TYPE_NAMES: Record<ValueType['kind'], string> = {
  ...FIELD_TYPES,
  float: 'Number',
  time: 'Time of day',
  uuid: 'UUID',
  json: 'JSON',
  enum: 'Choice',
  array: 'List',
  other: 'Other',
};

export const VALUE_EXAMPLES: Partial<Record<string, string>> = {
  date: 'YYYY-MM-DD',
  datetime: 'YYYY-MM-DD hh:mm',
  time: 'hh:mm',
  array: 'first, second',
};

export function typeName({ type, reference, choices }: TargetColumn): string {
  if (reference) return type.kind === 'array' ? 'List of references' : 'Reference';
  return choices ? 'Choice' : TYPE_NAMES[type.kind];
}

export function recordCountText({ count, exact }: RecordCount): string {
  return exact ? formatNumber(count) : `about ${formatNumber(Number(count.toPrecision(3)))}`;
}

export function tableOptions(catalog: Catalog): TableOption[] {
  return Object.values(catalog).map(({ name, label, registrationId }) => ({
    name,
    label,
    registered: registrationId !== null,
  }));
}

export function tableBreadcrumbs(table: TargetTable): { label: string; href: string }[] {
  return [
    { label: 'Tables', href: '/tables' },
    { label: table.label, href: tableHref(table.name) },
  ];
}
