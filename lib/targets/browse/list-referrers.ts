import { formatQuery } from '../query/format-query';
import { makeCondition } from '../query/make-condition';
import type { Catalog, TargetTable } from '../types';
import type { ShownRecord } from './records';

export interface Referrer {
  table: string;
  label: string;
  field: string;
  /** The encoded query for the records that refer to this one through that field. */
  filter: string;
}

/** The fields through which other records can refer to this one. */
export function listReferrers(table: TargetTable, record: ShownRecord, catalog: Catalog): Referrer[] {
  return Object.values(catalog).flatMap(({ name, label, columns }) =>
    columns.flatMap(({ name: field, reference, type }) => {
      if (reference?.table !== table.name) return [];
      const key = record.values[table.columns.findIndex((column) => column.name === reference.column)];
      if (!key) return [];
      const condition = makeCondition(field, type.kind === 'array' ? 'LIKE' : '=', key);
      return [{ table: name, label, field, filter: formatQuery({ filters: [[[condition]]], orderBy: [] }) }];
    }),
  );
}
