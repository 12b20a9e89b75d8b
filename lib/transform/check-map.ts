import type { FieldMap, MapDefinition } from '@/lib/maps/schema';
import { findSyntaxProblem } from '@/lib/scripts/sandbox/parse-script';
import type { StagingColumn } from '@/lib/staging/types';
import type { Catalog, TargetColumn, TargetTable } from '@/lib/targets/types';
import { createValueReader } from '@/lib/targets/values/reader';
import { cellReader } from './engine/cell-reader';
import { constantField, isScriptedId, sourceIndex, targetIndex } from './map-names';

export interface MapProblem {
  /** Where in the map, such as `fields.3.target`. */
  path: string;
  message: string;
}

const LISTED_NAMES = 30;

function listed(items: { name: string }[]): string {
  const names = items.slice(0, LISTED_NAMES).map(({ name }) => name);
  return items.length > LISTED_NAMES ? `${names.join(', ')} and ${items.length - LISTED_NAMES} more` : names.join(', ');
}

/** What keeps a well-formed map from running against these tables and these staged columns. */
export function checkMap(map: MapDefinition, catalog: Catalog, columns: StagingColumn[]): MapProblem[] {
  const table = Object.hasOwn(catalog, map.target) ? catalog[map.target] : undefined;
  if (!table || table.registrationId === null) {
    return [{ path: 'target', message: `The table ${map.target} does not exist or is not registered. See Tables.` }];
  }
  const problems = map.fields.flatMap((field, at) =>
    [...sourceProblems(field, columns), ...targetProblems(field, table, catalog)].map(({ path, message }) => ({
      path: `fields.${at}.${path}`,
      message,
    })),
  );
  for (const [target, text] of Object.entries(map.missing?.set ?? {})) {
    const isId = targetIndex(table, target) === targetIndex(table, table.primaryKey);
    const found = isId
      ? [{ message: 'A run never changes a primary key.' }]
      : [...targetProblems(constantField(target), table, catalog), ...constantProblems(map, table, target, text)];
    problems.push(...found.map(({ message }) => ({ path: 'missing.set', message: `For missing records: ${message}` })));
  }
  map.scripts.forEach(({ when, script, active }, at) => {
    if (active) problems.push(...syntaxProblems(script, `The ${when} script`, `scripts.${at}.script`));
  });
  return problems;
}

/** References and choices are looked up when the map runs. */
function constantProblems(map: MapDefinition, table: TargetTable, field: string, text: string): { message: string }[] {
  const column: TargetColumn | undefined = table.columns[targetIndex(table, field)];
  if (!column) return [];
  const values = createValueReader(column.type, { timeZone: map.timeZone }, () => []);
  const value = cellReader(map, constantField(field), { source: field, field }, values)(text);
  if (!value) return column.notNull ? [{ message: `${field} cannot be empty. Give it a value.` }] : [];
  return typeof value === 'string' || column.reference || column.choices ? [] : [value];
}

function syntaxProblems(script: string, name: string, path: string): MapProblem[] {
  const problem = findSyntaxProblem(script);
  return problem ? [{ path, message: `${name} has a syntax error on line ${problem.line}: ${problem.message}` }] : [];
}

function sourceProblems({ script, source, target }: FieldMap, columns: StagingColumn[]): MapProblem[] {
  if (script !== undefined) return syntaxProblems(script, `The script for ${target}`, 'script');
  if (source && sourceIndex(columns, source) >= 0) return [];
  const message = `The file has no column ${source}, which the map reads for ${target}. Its columns are ${listed(columns)}.`;
  return [{ path: 'source', message }];
}

function* targetProblems(field: FieldMap, table: TargetTable, catalog: Catalog): Generator<MapProblem> {
  const column: TargetColumn | undefined = table.columns[targetIndex(table, field.target)];
  if (!column) {
    yield {
      path: 'target',
      message: `${table.name} has no field ${field.target}. Its fields are ${listed(table.columns)}.`,
    };
    return;
  }
  const { name, reference, choices } = column;
  if (column.generated === 'computed') {
    yield { path: 'target', message: `${name} is computed by the database, so no map can write it.` };
  } else if (column.protected && !isScriptedId(field)) {
    yield { path: 'target', message: `${name} is protected, so no map can write it.` };
  }
  if (field.choiceAction === 'create' && !reference && choices?.listId === null) {
    yield {
      path: 'choiceAction',
      message: `${name} is a PostgreSQL enum, to which a run cannot add values. Use reject or ignore.`,
    };
  }
  if (field.hierarchy && (reference?.table !== table.name || column.type.kind === 'array')) {
    yield {
      path: 'hierarchy',
      message: `${name} does not refer to one record of ${table.name}, so it is no hierarchy.`,
    };
  }
  if (field.referenceField === undefined) return;
  if (!reference)
    yield { path: 'referenceField', message: `${name} is not a reference, so it takes no referenceField.` };
  else if (targetIndex(catalog[reference.table], field.referenceField) < 0) {
    const fields = listed(catalog[reference.table].columns);
    yield {
      path: 'referenceField',
      message: `${reference.table} has no field ${field.referenceField}. Its fields are ${fields}.`,
    };
  }
}
