import { createValueReader } from '../reader';

export const TYPES = {
  text: { kind: 'text', maxLength: null },
  'varchar(3)': { kind: 'text', maxLength: 3 },
  int2: { kind: 'integer', bytes: 2 },
  int4: { kind: 'integer', bytes: 4 },
  int8: { kind: 'integer', bytes: 8 },
  numeric: { kind: 'decimal', precision: null, scale: null },
  'numeric(12,2)': { kind: 'decimal', precision: 12, scale: 2 },
  'numeric(6,3)': { kind: 'decimal', precision: 6, scale: 3 },
  'numeric(2,4)': { kind: 'decimal', precision: 2, scale: 4 },
  'numeric(3,-2)': { kind: 'decimal', precision: 3, scale: -2 },
  float4: { kind: 'float', bytes: 4 },
  float8: { kind: 'float', bytes: 8 },
  boolean: { kind: 'boolean' },
  date: { kind: 'date' },
  timestamp: { kind: 'datetime', zoned: false, precision: 6 },
  timestamptz: { kind: 'datetime', zoned: true, precision: 6 },
  'timestamptz(0)': { kind: 'datetime', zoned: true, precision: 0 },
  time: { kind: 'time', precision: 6 },
  uuid: { kind: 'uuid' },
  json: { kind: 'json', binary: false },
  jsonb: { kind: 'json', binary: true },
};

export function typeNamed(name) {
  return name.endsWith('[]') ? { kind: 'array', element: TYPES[name.slice(0, -2)] } : TYPES[name];
}

/** Reads cells as one column, giving each answer or problem, and the format that they settled on. */
export function readColumn(typeName, cells, format = {}) {
  const untyped = cells.filter((cell) => typeof cell === 'string');
  const reader = createValueReader(typeNamed(typeName), { timeZone: 'UTC', ...format }, () => untyped);
  return { answers: cells.map((cell) => reader.read(cell)), settled: reader.settled() };
}

export function readOne(typeName, cell, format = {}) {
  return readColumn(typeName, [cell], format).answers[0];
}
