import type { ValueType } from './types';

/** One step from a column's declared type down to a plain one, through domains and arrays. */
export interface TypeLayer {
  kind: 'domain' | 'array' | 'enum' | 'base' | 'other';
  name: string;
  /** A domain's modifier for the type below it. */
  typmod: number;
  notNull: boolean;
  labels: string[] | null;
}

const TYPMOD_HEADER = 4;
const MICROSECONDS = 6;

export function valueTypeOf([layer, ...below]: TypeLayer[], typmod: number): ValueType {
  switch (layer.kind) {
    case 'domain':
      return valueTypeOf(below, layer.typmod);
    case 'array':
      return { kind: 'array', element: valueTypeOf(below, typmod) };
    case 'base':
      return baseType(layer.name, typmod);
    default:
      return { kind: layer.kind };
  }
}

/** Whether a domain forbids NULL in the column itself, rather than in an array's elements. */
export function domainIsNotNull([layer, ...below]: TypeLayer[]): boolean {
  return layer.kind === 'domain' && (layer.notNull || domainIsNotNull(below));
}

function baseType(name: string, typmod: number): ValueType {
  const precision = typmod < 0 ? MICROSECONDS : typmod;
  switch (name) {
    case 'text':
    case 'citext':
    case 'varchar':
    case 'bpchar':
      return { kind: 'text', maxLength: typmod < 0 ? null : typmod - TYPMOD_HEADER };
    case 'int2':
    case 'int4':
    case 'int8':
      return { kind: 'integer', bytes: Number(name[3]) as 2 | 4 | 8 };
    case 'float4':
    case 'float8':
      return { kind: 'float', bytes: Number(name[5]) as 4 | 8 };
    case 'numeric':
      return decimalType(typmod);
    case 'bool':
      return { kind: 'boolean' };
    case 'date':
    case 'uuid':
      return { kind: name };
    case 'timestamp':
    case 'timestamptz':
      return { kind: 'datetime', zoned: name === 'timestamptz', precision };
    case 'time':
      return { kind: 'time', precision };
    case 'json':
    case 'jsonb':
      return { kind: 'json', binary: name === 'jsonb' };
    default:
      return { kind: 'other' };
  }
}

function decimalType(typmod: number): ValueType {
  if (typmod < 0) return { kind: 'decimal', precision: null, scale: null };
  const packed = typmod - TYPMOD_HEADER;
  // The scale is a signed number of 11 bits: numeric(2, -3) holds thousands.
  return { kind: 'decimal', precision: packed >> 16, scale: ((packed & 0x7ff) ^ 0x400) - 0x400 };
}
