import { findColumn, findTable } from '../find-table';
import { keyIndexSql } from '../key-index';
import { type Catalog, quoteName } from '../types';
import { type FieldDesign, pointsAtTable } from './schema';

/** A table as a reference field needs to know it. */
export interface ReferenceTarget {
  sqlName: string;
  key: string;
  keyType: string;
}

const SQL_TYPES = {
  text: 'text',
  choice: 'text',
  integer: 'bigint',
  decimal: 'numeric',
  boolean: 'boolean',
  date: 'date',
  datetime: 'timestamptz',
};

export function referenceTarget(catalog: Catalog, name: string): ReferenceTarget {
  const table = findTable(catalog, name);
  return { sqlName: table.sqlName, key: table.primaryKey, keyType: findColumn(table, table.primaryKey).sqlType };
}

export function columnSql(field: FieldDesign, own: ReferenceTarget, catalog: Catalog): string {
  const target = field.references !== null && pointsAtTable(field) ? referenceTarget(catalog, field.references) : own;
  const type = {
    ...SQL_TYPES,
    reference: `${target.keyType} references ${target.sqlName} (${quoteName(target.key)})`,
    list: `${target.keyType}[]`,
  }[field.type];
  return `${quoteName(field.name)} ${type}${field.mandatory ? ' not null' : ''}`;
}

/** Unique text is unique as keys compare it, so one index both guards it and finds it. */
export function indexSql(field: FieldDesign, sqlName: string, isDisplay: boolean): string[] {
  if (!(field.unique || isDisplay || field.type === 'reference')) return [];
  const key = keyIndexSql(field.name, field.type === 'text' || field.type === 'choice');
  return [`create ${field.unique ? 'unique ' : ''}index on ${sqlName} (${key})`];
}
