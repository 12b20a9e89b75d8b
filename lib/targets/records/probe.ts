import { foldKeySql } from '../key-text';
import { quoteName } from '../types';
import { asText, comparisonType } from './column-sql';
import { type KeyPart, splitKey } from './record-key';
import type { StoredRecord, TableReader } from './table-reader';

/** Asks the database for every record that may have one of the keys. */
export function probe(reader: TableReader, parts: KeyPart[], keys: string[]): StoredRecord[] {
  // A blank part needs IS NULL, so keys are asked for in groups that have the same blanks.
  const groups = new Map<string, string[][]>();
  for (const values of keys.map(splitKey)) {
    const blanks = values.map((value) => value === '').join();
    const group = groups.get(blanks);
    if (group) group.push(values);
    else groups.set(blanks, [values]);
  }
  return [...groups.values()].flatMap((group) => probeGroup(reader, parts, group));
}

function probeGroup(reader: TableReader, parts: KeyPart[], keys: string[][]): StoredRecord[] {
  const conditions: string[] = [];
  const stored: string[] = [];
  const sought: string[] = [];
  const parameters: string[][] = [];
  parts.forEach(({ column }, at) => {
    const type = comparisonType(column.type);
    const expression = type ? quoteName(column.name) : foldKeySql(asText(column));
    if (keys[0][at] === '') {
      conditions.push(type ? `${expression} is null` : `(${expression} is null or ${expression} = '')`);
      return;
    }
    const name = `part${parameters.push(keys.map((key) => key[at]))}`;
    stored.push(expression);
    sought.push(type ? `${name}::${type}` : foldKeySql(name));
  });
  if (parameters.length) {
    const arrays = parameters.map((_, at) => `$${at + 1}::text[]`);
    const names = parameters.map((_, at) => `part${at + 1}`);
    conditions.push(`(${stored}) in (select ${sought} from unnest(${arrays}) sought(${names}))`);
  }
  return reader.where(conditions.join(' and '), parameters);
}
