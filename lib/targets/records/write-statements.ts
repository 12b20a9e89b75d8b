import { CopyWriter } from '@/lib/copy-writer';
import { quoteName, type TargetTable, type Value } from '../types';
import { fromText } from './column-sql';
import type { Statement } from './session';
import type { Write } from './write';

/** Writes of one kind to one table, and the statement that makes them. */
export interface WriteGroup {
  writes: Write[];
  statement: Statement;
}

/** The columns that an insert gives values. */
export function insertedColumns(table: TargetTable): number[] {
  return [...table.columns.keys()].filter((index) => table.columns[index].generated !== 'computed');
}

/** The columns that any of the updates sets. */
export function updatedColumns(updates: Write[]): number[] {
  const { columns } = updates[0].reader.table;
  return [...columns.keys()].filter((index) => updates.some((write) => write.values[index] !== undefined));
}

/**
 * As few statements as give the result of making the writes one by one. Inserts go first: where that
 * order breaks a unique constraint, the batch is refused and is retried in smaller parts, in row order.
 * No record may be written twice.
 */
export function groupWrites(writes: Write[]): WriteGroup[] {
  const { reader } = writes[0];
  const mayReorder = !reader.table.hasTriggers && writes.every((write) => write.reader === reader);
  const groups = mayReorder
    ? Object.keys(BUILDERS).map((kind) => writes.filter((write) => write.kind === kind))
    : splitAtChanges(writes);
  return groups.filter((group) => group.length).map((group) => ({ writes: group, statement: build(group) }));
}

// Triggers can see the order of writes, and which columns an UPDATE names.
function splitAtChanges(writes: Write[]): Write[][] {
  const groups: Write[][] = [];
  let last = '';
  for (const write of writes) {
    const shape = `${write.reader.table.oid} ${write.kind} ${write.kind === 'update' ? updatedColumns([write]) : ''}`;
    if (shape !== last) groups.push([]);
    groups[groups.length - 1].push(write);
    last = shape;
  }
  return groups;
}

const BUILDERS = { insert: insertStatement, update: updateStatement, delete: deleteStatement };

function build(writes: Write[]): Statement {
  const { kind, reader } = writes[0];
  return { ...BUILDERS[kind](writes, reader.table), expectedCount: writes.length };
}

/** A trigger may give a record its id, which COPY would not tell. */
function insertStatement(inserts: Write[], table: TargetTable): Statement {
  const indexes = insertedColumns(table);
  const names = indexes.map((index) => quoteName(table.columns[index].name));
  if (table.hasTriggers) {
    const values = indexes.map((index) => fromText(`value${index}`, table.columns[index]));
    const lists = indexes.map((_, at) => `$${at + 1}::text[]`);
    return {
      sql: `insert into ${table.sqlName} (${names}) overriding system value select ${values}
        from unnest(${lists}) given(${indexes.map((index) => `value${index}`)}) returning ${quoteName(table.primaryKey)}::text`,
      parameters: indexes.map((index) => inserts.map((write) => write.values[index] ?? null)),
    };
  }
  inserts[0].copied = null;
  return { sql: `copy ${table.sqlName} (${names}) from stdin`, copy: copyLines(inserts) };
}

const writer = new CopyWriter();

/** A line for each insert, by `insertedColumns`. */
export function copyLines(inserts: Write[]): Uint8Array {
  const [first] = inserts;
  if (first.copied?.count !== inserts.length) {
    const indexes = insertedColumns(first.reader.table);
    for (const { values } of inserts) writer.addLine(values, indexes);
    first.copied = { lines: writer.take().slice(), count: inserts.length };
  }
  return first.copied.lines;
}

function updateStatement(updates: Write[], table: TargetTable): Statement {
  const indexes = updatedColumns(updates);
  const assignments = indexes.map((index) => {
    const column = table.columns[index];
    return `${quoteName(column.name)} = ${fromText(`given.value${index}`, column)}`;
  });
  // The version check proves that the fields which a record keeps still hold these values.
  const merged = updates.map((write) => write.merged());
  const { source, condition, parameters } = eachRecord(
    updates,
    indexes.map((index) => [`value${index}`, merged.map((values) => values[index] ?? null)]),
  );
  const returning = areRewrites(updates) ? 'returning given.id, target.ctid::text' : '';
  return {
    sql: `update ${table.sqlName} target set ${assignments} from ${source} where ${condition} ${returning}`,
    parameters,
  };
}

/**
 * An index leads through every version that this transaction has made of a record, so a key that comes in every row
 * would take quadratic time. Records that are written again and again are found by their `ctid` instead.
 */
function areRewrites(writes: Write[]): boolean {
  return writes.every(
    ({ kind, before, reader }) => kind === 'update' && before?.version === null && !reader.table.hasTriggers,
  );
}

/** Gives the writes what their statements returned. */
export function noteReturned(groups: WriteGroup[], rows: Value[][]): void {
  if (!rows.length) return;
  let next = 0;
  for (const { writes } of groups) {
    const [{ kind, reader }] = writes;
    if (kind === 'insert' && reader.table.hasTriggers) {
      for (const { values } of writes) values[reader.idIndex] = rows[next++][0];
    } else if (areRewrites(writes)) {
      const places = new Map(writes.map(() => rows[next++] as [string, string]));
      for (const write of writes) write.place = places.get(write.recordId);
    }
  }
}

function deleteStatement(deletes: Write[], table: TargetTable): Statement {
  const { source, condition, parameters } = eachRecord(deletes, []);
  return { sql: `delete from ${table.sqlName} target using ${source} where ${condition}`, parameters };
}

/** Joins each write to its record, unless another transaction has changed that record since it was read. */
function eachRecord(writes: Write[], more: [name: string, values: (string | null)[]][]) {
  const { table, idIndex } = writes[0].reader;
  const idColumn = table.columns[idIndex];
  const arePlaced = writes.every((write) => write.before?.place);
  const lists: typeof more = [
    ['id', writes.map((write) => write.recordId)],
    arePlaced
      ? ['place', writes.map((write) => write.before?.place ?? null)]
      : ['version', writes.map((write) => write.before?.version ?? null)],
    ...more,
  ];
  return {
    source: `unnest(${lists.map((_, at) => `$${at + 1}::text[]`)}) given(${lists.map(([name]) => name)})`,
    // Unlike =, ANY can be neither hashed nor merged, which leaves a loop over the writes in order.
    condition: arePlaced
      ? `target.ctid = given.place::tid and target.${quoteName(idColumn.name)}::text is not distinct from given.id`
      : `target.${quoteName(idColumn.name)} = any(array[given.id::${idColumn.sqlType}])
      and (given.version is null or target.xmin::text = given.version)`,
    parameters: lists.map(([, values]) => values),
  };
}
