import { emptyCounts } from '@/lib/history/types';
import type { FieldMap, MapDefinition } from '@/lib/maps/schema';
import { cleanText } from '@/lib/targets/key-text';
import { DatabaseReader } from '@/lib/targets/records/database-reader';
import { IdSet } from '@/lib/targets/records/id-set';
import { keyPart } from '@/lib/targets/records/record-key';
import { ANY_TEXT, type TargetColumn, type TargetTable, type ValueType } from '@/lib/targets/types';
import { createValueReader } from '@/lib/targets/values/reader';
import type { ValueReader, WholeColumn } from '@/lib/targets/values/types';
import { constantField, isScriptedId, sourceIndex, targetIndex } from '../map-names';
import { cellReader, valueMapping } from './cell-reader';
import { ChoiceLookup } from './choice-lookup';
import { MissingRecords } from './missing-records';
import { ReferenceLookup } from './reference-lookup';
import type { Field, Key, RunContext, Step } from './step';
import { Supply } from './supply';
import { WaitingLinks } from './waiting-links';

const NO_TEXTS: WholeColumn = () => [];

/** Prepares a map that `checkMap` has passed. It reads nothing yet. */
export function planStep(run: RunContext, map: MapDefinition, index: number): Step {
  const table = run.job.catalog[map.target];
  const reader = run.workspace.reader(table);
  const fields = map.fields.map((field, at) => planField(run, map, field, at));
  const scriptedId = fields.find((field) => isScriptedId(field.map)) ?? null;
  const keyFields = fields.filter((field) => field.map.coalesce);
  const fallbackFields = map.fallbackKeys.flatMap((name) => fields.filter((field) => field.map.target === name));
  const isMatchField = (field: Field) => keyFields.includes(field) || fallbackFields.includes(field);
  const written = fields.map((field) => field.index);
  const checksWholeRecord = table.policies.length > 0 || map.enforceMandatory === 'all';
  reader.want(checksWholeRecord ? table.columns.keys() : written);
  return {
    run,
    index,
    map,
    table,
    reader,
    fields,
    matchFields: fields.filter(isMatchField),
    otherFields: fields.filter((field) => !isMatchField(field)),
    scriptedId,
    key: keyFields.length && !scriptedId ? planKey(run, table, keyFields, written) : null,
    fallbackKeys: fallbackFields.map((field) => planKey(run, table, [field], null)),
    scripts: null,
    seen: new IdSet(),
    failedKeys: new Set(),
    links: new WaitingLinks(),
    missing: planMissing(run, map, index),
    result: { counts: emptyCounts(), formats: {}, multipleMatchUpdates: 0, answers: [] },
  };
}

function planMissing(run: RunContext, map: MapDefinition, index: number): MissingRecords | null {
  const { feed } = run.job.steps[index];
  if (!feed || !map.missing) return null;
  const settings = Object.entries(map.missing.set).map(([target, text]): [Field, string] => [
    planField(run, map, constantField(target), -1),
    text,
  ]);
  const missing = new MissingRecords(feed, settings);
  const reader = run.workspace.reader(run.job.catalog[map.target]);
  reader.want([...missing.columnNames()].map((name) => reader.indexOf(name)).filter((at) => at >= 0));
  return missing;
}

function planKey(run: RunContext, table: TargetTable, fields: Field[], printed: number[] | null): Key {
  const parts = fields.map(({ index, map }) => keyPart(table.columns, index, map.caseSensitive));
  return { fields, finder: run.workspace.finder(table, { parts, watched: null, printed, ...lookupsOf(run) }) };
}

function lookupsOf(run: RunContext) {
  return { lookups: run.set.rowCount, method: run.job.tuning?.findMethod };
}

function planField(run: RunContext, map: MapDefinition, field: FieldMap, at: number): Field {
  const { catalog, set, runId } = run.job;
  const table = catalog[map.target];
  const index = targetIndex(table, field.target);
  const column = table.columns[index];
  const cell = field.script === undefined ? sourceIndex(set.columns, field.source as string) : -1;
  const names = { source: set.columns[cell]?.name, field: column.name };
  const format = { dateFormat: field.dateFormat, decimalSeparator: field.decimalSeparator, timeZone: map.timeZone };
  const wholeColumn = () => textsOf(run, field, cell);
  const readerOf = (type: ValueType, texts: WholeColumn = wholeColumn) => createValueReader(type, format, texts);
  const columnReader = (read: TargetColumn, texts?: WholeColumn) =>
    read.type.kind === 'other'
      ? new DatabaseReader(read, run.workspace.session, (type) => readerOf(type, texts))
      : readerOf(read.type, texts);
  const isLookedUp = (column.reference || column.choices) && !isScriptedId(field);
  const values = isLookedUp ? readerOf(ANY_TEXT) : columnReader(column);
  const read = cellReader(map, field, names, values);
  const readChanged = isLookedUp ? read : cellReader(map, field, names, columnReader(column, NO_TEXTS));
  const planned = { at, map: field, names, cell, index, column, values, read, readChanged };
  if (!isLookedUp) return { ...planned, lookup: null, reference: null };
  if (!column.reference) {
    const itemType = column.type.kind === 'array' ? column.type.element : column.type;
    return { ...planned, lookup: new ChoiceLookup(column, readerOf(itemType), run.workspace, runId), reference: null };
  }
  const reference = planReference(run, map, field, column.reference, columnReader);
  return { ...planned, values: reference.spec.values, lookup: reference, reference };
}

/** The text of a source column as its field's reader will meet it. */
function* textsOf(run: RunContext, field: FieldMap, cell: number): Generator<string> {
  if (cell < 0) return;
  const replace = field.values && valueMapping(field.values);
  for (const text of run.set.column(cell)) if (typeof text === 'string') yield replace?.(cleanText(text)) ?? text;
}

function planReference(
  run: RunContext,
  map: MapDefinition,
  field: FieldMap,
  reference: NonNullable<TargetColumn['reference']>,
  readerOf: (column: TargetColumn) => ValueReader,
): ReferenceLookup {
  const table = run.job.catalog[reference.table];
  const part = keyPart(
    table.columns,
    targetIndex(table, field.referenceField ?? table.displayColumn),
    field.caseSensitive,
  );
  const valueIndex = targetIndex(table, reference.column);
  return new ReferenceLookup({
    table,
    part,
    values: readerOf(part.column),
    valueIndex,
    finder: run.workspace.finder(table, { parts: [part], watched: [valueIndex], printed: null, ...lookupsOf(run) }),
    store: run.store,
    supply: new Supply(run, `${map.name} ${field.target}`, table, part),
  });
}
