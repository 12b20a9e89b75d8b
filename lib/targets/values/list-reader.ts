import { cellText } from '@/lib/staging/types';
import { cleanText } from '../key-text';
import type { Value, ValueType } from '../types';
import { printArrayText, splitList } from './list-text';
import { isProblem, type ValueReader, type WholeColumn } from './types';

/** The items of a column of lists, which vote on a format as a plain column's cells do. */
export function itemsOf(wholeColumn: WholeColumn): WholeColumn {
  return function* items() {
    for (const text of wholeColumn()) {
      const list = splitList(cleanText(text));
      if (!isProblem(list)) yield* list.filter((item) => typeof item === 'string');
    }
  };
}

export function createListReader(element: ValueType, itemReader: ValueReader): ValueReader {
  return {
    read(cell) {
      const items = typeof cell === 'string' ? splitList(cell) : [cell];
      if (isProblem(items)) return items;
      const values: Value[] = [];
      for (const item of items) {
        const value = item === null ? null : itemReader.read(item);
        if (isProblem(value)) return { problem: `has the item “${cellText(item ?? '')}”, which ${value.problem}` };
        // Inside an array, PostgreSQL prints booleans as t and f.
        values.push(element.kind === 'boolean' && value ? value[0] : value);
      }
      return printArrayText(values);
    },
    settled: itemReader.settled,
  };
}
